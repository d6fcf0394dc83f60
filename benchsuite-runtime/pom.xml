<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.benchsuite</groupId>
    <artifactId>benchsuite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>benchsuite-runtime</artifactId>
  <name>benchsuite runtime</name>
  <description>The API that benchmarks are written against, and the worker that runs them in a fork.</description>

  <dependencies>
    <!-- Only a fork that counts work or is watched has it, on its boot class path. -->
    <dependency>
      <groupId>io.github.benchsuite</groupId>
      <artifactId>benchsuite-agent</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <properties>
    <!-- These tests time code in their own JVM. -->
    <test.jvm>-XX:+TieredCompilation</test.jvm>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>io.github.benchsuite</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <!-- Code that was written or compiled against the released API must go on working. -->
      <plugin>
        <groupId>com.github.siom79.japicmp</groupId>
        <artifactId>japicmp-maven-plugin</artifactId>
        <version>0.27.0</version>
        <configuration>
          <skip>${skip.checks}</skip>
          <oldVersion>
            <file>
              <path>${project.basedir}/src/test/released/api.jar</path>
            </file>
          </oldVersion>
          <parameter>
            <excludes>
              <exclude>io.github.benchsuite.internal</exclude>
            </excludes>
            <onlyModified>true</onlyModified>
            <ignoreMissingOldVersion>false</ignoreMissingOldVersion>
            <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
            <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
          </parameter>
        </configuration>
        <executions>
          <execution>
            <id>api-that-users-call</id>
            <goals>
              <goal>cmp</goal>
            </goals>
            <configuration>
              <parameter>
                <overrideCompatibilityChangeParameters>
                  <overrideCompatibilityChangeParameter>
                    <compatibilityChange>METHOD_ADDED_TO_INTERFACE</compatibilityChange>
                    <binaryCompatible>true</binaryCompatible>
                    <sourceCompatible>true</sourceCompatible>
                    <semanticVersionLevel>MINOR</semanticVersionLevel>
                  </overrideCompatibilityChangeParameter>
                </overrideCompatibilityChangeParameters>
              </parameter>
            </configuration>
          </execution>
          <!-- Only the interfaces whose Javadoc says that users do not implement them may gain an abstract method. -->
          <execution>
            <id>api-that-users-implement</id>
            <goals>
              <goal>cmp</goal>
            </goals>
            <configuration>
              <parameter>
                <excludes combine.children="append">
                  <exclude>io.github.benchsuite.BencherOptions</exclude>
                  <exclude>io.github.benchsuite.Benchmarks</exclude>
                  <exclude>io.github.benchsuite.ScalePoint</exclude>
                  <exclude>io.github.benchsuite.StepRecord</exclude>
                  <exclude>io.github.benchsuite.TaskContext</exclude>
                  <exclude>io.github.benchsuite.TaskLog</exclude>
                  <exclude>io.github.benchsuite.TaskOptions</exclude>
                  <exclude>io.github.benchsuite.TaskOutcome</exclude>
                  <exclude>io.github.benchsuite.TaskRecord</exclude>
                  <exclude>io.github.benchsuite.TimedOptions</exclude>
                </excludes>
              </parameter>
            </configuration>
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
                  <message>The runtime joins the user's classpath, so it brings nothing with it.</message>
                  <excludes combine.children="append">
                    <exclude>*:*:*:*:compile</exclude>
                    <exclude>*:*:*:*:runtime</exclude>
                  </excludes>
                  <includes>
                    <include>io.github.benchsuite:benchsuite-agent:*:*:provided</include>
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
