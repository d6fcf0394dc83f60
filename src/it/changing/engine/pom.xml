<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>it</groupId>
    <artifactId>changing</artifactId>
    <version>1-SNAPSHOT</version>
  </parent>

  <artifactId>engine</artifactId>
  <description>The code that changes.</description>
</project>
