<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>

  <!-- It goes by the name of a real library, so that there is a release of it to compare with. -->
  <groupId>org.apache.commons</groupId>
  <artifactId>commons-text</artifactId>
  <description>Reports the versions on its classpath as metrics.</description>

  <properties>
    <benchsuite.effort>quick</benchsuite.effort>
    <!-- These make a fork start sooner. -->
    <benchsuite.jvmArgs>-Xms8m -XX:+UseSerialGC -XX:TieredStopAtLevel=1</benchsuite.jvmArgs>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>2.23.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
