<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.benchsuite</groupId>
    <artifactId>benchsuite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>benchsuite-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>benchsuite Maven plugin</name>
  <description>Benchmarks Java code in forked JVMs and sweeps it over scale points.</description>

  <prerequisites>
    <maven>${oldest.maven}</maven>
  </prerequisites>

  <properties>
    <plugin-tools.version>3.15.2</plugin-tools.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.benchsuite</groupId>
      <artifactId>benchsuite-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${oldest.maven}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin-tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin-tools.version}</version>
        <configuration>
          <goalPrefix>benchsuite</goalPrefix>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <executions>
          <execution>
            <id>dependency-direction</id>
            <configuration>
              <rules>
                <bannedDependencies>
                  <includes>
                    <include>io.github.benchsuite:benchsuite-engine</include>
                    <include>io.github.benchsuite:benchsuite-runtime</include>
                  </includes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
