<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>

  <artifactId>reactor</artifactId>
  <description>Modules that are never installed. Two have suites, and both use the third.</description>

  <packaging>pom</packaging>

  <modules>
    <module>core</module>
    <module>reader</module>
    <module>writer</module>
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
