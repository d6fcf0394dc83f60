<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>it</groupId>
    <artifactId>changing</artifactId>
    <version>1-SNAPSHOT</version>
  </parent>

  <artifactId>app</artifactId>
  <description>Has a suite.</description>

  <dependencies>
    <dependency>
      <groupId>it</groupId>
      <artifactId>engine</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
