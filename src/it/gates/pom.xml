<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>

  <artifactId>gates</artifactId>
  <description>A project for Java 8 that has a scaling gate, and no benchmark.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <benchsuite.meter>work</benchsuite.meter>
  </properties>
</project>
