<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>it</groupId>
    <artifactId>parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath>../parent</relativePath>
  </parent>

  <artifactId>bound</artifactId>
  <description>Binds a goal to its default phase.</description>

  <properties>
    <goal>check</goal>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>${goal}</goal>
            </goals>
            <configuration>
              <exclude>unwanted</exclude>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
