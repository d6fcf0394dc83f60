<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>

  <artifactId>release-8</artifactId>
  <description>Uses the API from code that is compiled for Java 8.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
  </properties>
</project>
