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
  <description>Benchmarks Java code in forked JVMs, and fails the build when it got slower.</description>

  <prerequisites>
    <maven>${oldest.maven}</maven>
  </prerequisites>

  <properties>
    <plugin-tools.version>3.15.2</plugin-tools.version>
    <newer.maven>3.9.16</newer.maven>
    <it.projects>${project.basedir}/../src/it</it.projects>
    <it.repository>${project.build.directory}/it-repository</it.repository>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.benchsuite</groupId>
      <artifactId>benchsuite-engine</artifactId>
    </dependency>
    <!-- Never called: the bundle goal copies this jar, which has all that it needs inside. -->
    <dependency>
      <groupId>io.github.benchsuite</groupId>
      <artifactId>benchsuite-cli</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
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
    <!-- To lint the project that uses it. -->
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <scope>test</scope>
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
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- The projects compile as a user's would, so the linters see their code here. -->
          <execution>
            <id>lint-it-projects</id>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <skip>${skip.checks}</skip>
              <compileSourceRoots>${it.projects}</compileSourceRoots>
              <testExcludes>**/module-info.java</testExcludes>
              <outputDirectory>${project.build.directory}/it-lint</outputDirectory>
              <compilerArgs combine.children="append">
                <arg>${errorprone} ${nullaway.off}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <id>unpack-mavens</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <skip>${skip.checks}</skip>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <artifactItems>
                <artifactItem>
                  <groupId>org.apache.maven</groupId>
                  <artifactId>apache-maven</artifactId>
                  <version>${oldest.maven}</version>
                  <classifier>bin</classifier>
                  <type>tar.gz</type>
                </artifactItem>
                <artifactItem>
                  <groupId>org.apache.maven</groupId>
                  <artifactId>apache-maven</artifactId>
                  <version>${newer.maven}</version>
                  <classifier>bin</classifier>
                  <type>tar.gz</type>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <configuration>
          <skipInstallation>${skip.checks}</skipInstallation>
          <skipInvocation>${skip.checks}</skipInvocation>
          <projectsDirectory>${it.projects}</projectsDirectory>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <localRepositoryPath>${it.repository}</localRepositoryPath>
          <settingsFile>${it.projects}/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <pomIncludes>*/pom.xml</pomIncludes>
          <!-- This one goes first and alone, since Maven 3.8 cannot fetch one file twice at once. -->
          <setupIncludes>bound/pom.xml</setupIncludes>
          <pomExcludes>parent/pom.xml</pomExcludes>
          <goals>benchsuite:run</goals>
          <properties>
            <benchsuite.version>${project.version}</benchsuite.version>
          </properties>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <parallelThreads>2</parallelThreads>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <!-- Without a UTF-8 locale, a JVM cannot name a file that has an accent. -->
          <environmentVariables>
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <systemPropertyVariables>
            <it.version>${project.version}</it.version>
            <it.projects>${it.projects}</it.projects>
            <it.repository>${it.repository}</it.repository>
            <it.settings>${project.build.directory}/it/interpolated-settings.xml</it.settings>
            <it.oldestMaven>${project.build.directory}/apache-maven-${oldest.maven}</it.oldestMaven>
            <it.newerMaven>${project.build.directory}/apache-maven-${newer.maven}</it.newerMaven>
          </systemPropertyVariables>
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.default = concurrent
              junit.jupiter.execution.parallel.mode.classes.default = same_thread
            </configurationParameters>
          </properties>
        </configuration>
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
                    <include>io.github.benchsuite:benchsuite-cli:*:*:runtime</include>
                    <include>io.github.benchsuite:benchsuite-engine</include>
                    <include>io.github.benchsuite:benchsuite-jmh</include>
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
