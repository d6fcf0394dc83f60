<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>

  <artifactId>library</artifactId>
  <description>A project with each kind of benchmark, and settings in both the pom and a file.</description>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-maven-plugin</artifactId>
        <configuration>
          <scales>
            <sort>1k, 2_000</sort>
            <tpch_warehouse>9</tpch_warehouse>
          </scales>
          <jvmArgs>
            <jvmArg>-Dmotto=déjà vu</jvmArg>
          </jvmArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
