<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>it</groupId>
  <artifactId>jmh</artifactId>
  <version>1-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>JMH benchmarks as people have them. Only the plugin was added.</description>

  <modules>
    <module>harness</module>
    <module>library</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <jmh.version>1.37</jmh.version>
    <benchsuite.effort>smoke</benchsuite.effort>
    <!-- These make a fork start sooner. -->
    <benchsuite.jvmArgs>-Xms8m -XX:+UseSerialGC -XX:TieredStopAtLevel=1</benchsuite.jvmArgs>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-maven-plugin</artifactId>
        <version>${benchsuite.version}</version>
      </plugin>
    </plugins>
  </build>
</project>
