<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.benchsuite</groupId>
    <artifactId>benchsuite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>benchsuite-calibration</artifactId>
  <name>benchsuite calibration</name>
  <description>Measures benchsuite itself, beside JMH. See docs/figures.md.</description>

  <properties>
    <test.mode>concurrent</test.mode>
    <figures>accuracy,overhead</figures>
    <rounds>9</rounds>
    <workloads>all</workloads>
    <journal>comparisons.jsonl</journal>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.benchsuite</groupId>
      <artifactId>benchsuite-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.benchsuite</groupId>
      <artifactId>benchsuite-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.benchsuite</groupId>
      <artifactId>benchsuite-results</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tomlj</groupId>
      <artifactId>tomlj</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- With JMH's processor on, javac warns of every annotation that is not JMH's. -->
            <arg>-Xlint:-processing</arg>
          </compilerArgs>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <!-- The JMH classes here are run by the programs that measure with them. -->
          <includes>*Bench</includes>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <arguments>
            <argument>-Dmaven.home=${maven.home}</argument>
            <argument>-classpath</argument>
            <classpath/>
            <argument>io.github.benchsuite.calibration.Calibration</argument>
            <argument>${figures}</argument>
            <argument>${rounds}</argument>
            <argument>${workloads}</argument>
            <argument>${journal}</argument>
          </arguments>
        </configuration>
      </plugin>
      <!-- These tests need the agent's jar, which exists only once it is packaged. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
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
                    <include>io.github.benchsuite:benchsuite-agent</include>
                    <include>io.github.benchsuite:benchsuite-engine</include>
                    <include>io.github.benchsuite:benchsuite-jmh</include>
                    <include>io.github.benchsuite:benchsuite-results</include>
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
