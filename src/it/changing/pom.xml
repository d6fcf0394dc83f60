<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>

  <artifactId>changing</artifactId>
  <description>The tests commit this, change it, and compare.</description>

  <packaging>pom</packaging>

  <properties>
    <benchsuite.effort>quick</benchsuite.effort>
    <!-- These make a fork start sooner. -->
    <benchsuite.jvmArgs>-Xms8m -XX:+UseSerialGC -XX:TieredStopAtLevel=1</benchsuite.jvmArgs>
  </properties>

  <modules>
    <module>engine</module>
    <module>app</module>
  </modules>

  <profiles>
    <profile>
      <id>bound</id>
      <build>
        <plugins>
          <plugin>
            <groupId>io.github.benchsuite</groupId>
            <artifactId>benchsuite-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
