<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.benchsuite</groupId>
  <artifactId>benchsuite-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>benchsuite</name>
  <description>Benchmarks Java code in forked JVMs, from Maven.</description>

  <modules>
    <module>benchsuite-agent</module>
    <module>benchsuite-runtime</module>
    <module>benchsuite-jmh</module>
    <module>benchsuite-results</module>
    <module>benchsuite-engine</module>
    <module>benchsuite-server</module>
    <module>benchsuite-cli</module>
    <module>benchsuite-maven-plugin</module>
    <module>examples</module>
    <module>calibration</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>

    <!-- The oldest Maven that the plugin supports, and so the API that it compiles against. -->
    <oldest.maven>3.8.7</oldest.maven>
    <jmh.version>1.37</jmh.version>
    <record-builder.version>52</record-builder.version>

    <!-- Unlike skipTests, this leaves the benchmarks that are bound to a phase switched on. -->
    <skip.checks>${skipTests}</skip.checks>
    <skipTests>false</skipTests>

    <!-- Tests mostly wait for forks, from which the optimizing compiler would only take a core. -->
    <test.jvm>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</test.jvm>

    <!-- A module sets this to concurrent if none of its tests needs a core to itself. -->
    <test.mode>same_thread</test.mode>
    <junit.parameters>
      junit.jupiter.execution.parallel.enabled = true
      junit.jupiter.execution.parallel.mode.default = ${test.mode}
      junit.jupiter.execution.parallel.config.dynamic.factor = 1.5
      junit.jupiter.execution.parallel.config.dynamic.max-pool-size-factor = 1
    </junit.parameters>

    <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-(test-)?sources/.* -Xep:DefaultLocale:ERROR</errorprone>
    <nullaway>-Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true -Xep:RequireExplicitNullMarking:ERROR</nullaway>
    <nullaway.off>-Xep:NullAway:OFF -XepOpt:NullAway:OnlyNullMarked=true -Xep:RequireExplicitNullMarking:OFF</nullaway.off>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-agent</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-jmh</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-results</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-engine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.benchsuite</groupId>
        <artifactId>benchsuite-server</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson.core</groupId>
        <artifactId>jackson-databind</artifactId>
        <version>2.23.0</version>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson.datatype</groupId>
        <artifactId>jackson-datatype-jdk8</artifactId>
        <version>2.23.0</version>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson.dataformat</groupId>
        <artifactId>jackson-dataformat-csv</artifactId>
        <version>2.23.0</version>
      </dependency>
      <dependency>
        <groupId>com.google.code.gson</groupId>
        <artifactId>gson</artifactId>
        <version>2.15.0</version>
      </dependency>
      <dependency>
        <groupId>com.samskivert</groupId>
        <artifactId>jmustache</artifactId>
        <version>1.16</version>
      </dependency>
      <dependency>
        <groupId>com.tngtech.archunit</groupId>
        <artifactId>archunit</artifactId>
        <version>1.5.1</version>
      </dependency>
      <dependency>
        <groupId>commons-codec</groupId>
        <artifactId>commons-codec</artifactId>
        <version>1.23.0</version>
      </dependency>
      <dependency>
        <groupId>eu.maveniverse.maven.domtrip</groupId>
        <artifactId>domtrip-core</artifactId>
        <version>1.8.0</version>
      </dependency>
      <dependency>
        <groupId>commons-io</groupId>
        <artifactId>commons-io</artifactId>
        <version>2.22.0</version>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-lang3</artifactId>
        <version>3.20.0</version>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-statistics-distribution</artifactId>
        <version>1.2</version>
      </dependency>
      <dependency>
        <groupId>org.apache.commons</groupId>
        <artifactId>commons-text</artifactId>
        <version>1.15.0</version>
      </dependency>
      <dependency>
        <groupId>org.jsoup</groupId>
        <artifactId>jsoup</artifactId>
        <version>1.24.1</version>
      </dependency>
      <dependency>
        <groupId>org.commonmark</groupId>
        <artifactId>commonmark</artifactId>
        <version>0.33.0</version>
      </dependency>
      <dependency>
        <groupId>org.hdrhistogram</groupId>
        <artifactId>HdrHistogram</artifactId>
        <version>2.2.2</version>
      </dependency>
      <dependency>
        <groupId>org.openjdk.jmh</groupId>
        <artifactId>jmh-core</artifactId>
        <version>${jmh.version}</version>
      </dependency>
      <dependency>
        <groupId>org.ow2.asm</groupId>
        <artifactId>asm-bom</artifactId>
        <version>9.11.1</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.seleniumhq.selenium</groupId>
        <artifactId>selenium-chrome-driver</artifactId>
        <version>4.53.0</version>
      </dependency>
      <dependency>
        <groupId>org.tomlj</groupId>
        <artifactId>tomlj</artifactId>
        <version>2.2.0</version>
      </dependency>
      <dependency>
        <groupId>org.webjars.npm</groupId>
        <artifactId>chart.js</artifactId>
        <version>4.5.1</version>
        <!-- The file that the page embeds has all that it needs inside. -->
        <exclusions>
          <exclusion>
            <groupId>*</groupId>
            <artifactId>*</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>org.yaml</groupId>
        <artifactId>snakeyaml</artifactId>
        <version>2.7</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.6</version>
          <configuration>
            <!-- Turkish has a decimal comma and a dotless i, so it shows any use of the locale. -->
            <argLine>${test.jvm} -Duser.language=tr -Duser.country=TR</argLine>
            <skipTests>${skip.checks}</skipTests>
            <properties>
              <configurationParameters>${junit.parameters}</configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <version>3.5.6</version>
          <configuration>
            <argLine>${test.jvm}</argLine>
            <skipTests>${skip.checks}</skipTests>
            <properties>
              <configurationParameters>${junit.parameters}</configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <archive>
              <manifest>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
            </archive>
          </configuration>
          <executions>
            <!-- A module whose test helpers another uses gives this a phase. -->
            <execution>
              <id>test-helpers</id>
              <phase>none</phase>
              <goals>
                <goal>test-jar</goal>
              </goals>
              <configuration>
                <!-- The other module must resolve it, also under maven.test.skip. -->
                <skip>false</skip>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
      </plugins>
    </pluginManagement>

    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
        <configuration>
          <showWarnings>true</showWarnings>
          <compilerArgs>
            <arg>-Xlint:all,-processing</arg>
            <!-- What would stop the Javadoc jars of a release stops every build. -->
            <arg>-Xdoclint:all,-missing</arg>
            <arg>-Werror</arg>
            <arg>-XDcompilePolicy=simple</arg>
            <arg>--should-stop=ifError=FLOW</arg>
          </compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>com.google.errorprone</groupId>
              <artifactId>error_prone_core</artifactId>
              <!-- The last release that runs on JDK 17. -->
              <version>2.42.0</version>
            </path>
            <path>
              <groupId>com.uber.nullaway</groupId>
              <artifactId>nullaway</artifactId>
              <version>0.14.4</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${errorprone} ${nullaway}</arg>
              </compilerArgs>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>${errorprone} ${nullaway.off}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <!-- One run at the root covers every module and the projects under src/it. -->
        <inherited>false</inherited>
        <configuration>
          <java>
            <includes>
              <include>**/src/**/*.java</include>
            </includes>
            <excludes>
              <exclude>**/target/**</exclude>
            </excludes>
            <googleJavaFormat>
              <!-- The last release that runs on JDK 17. -->
              <version>1.28.0</version>
            </googleJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>check</goal>
            </goals>
            <configuration>
              <skip>${skip.checks}</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>

      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <!-- A module declares each library that it uses, and does not count on another's. -->
          <execution>
            <id>declare-what-is-used</id>
            <goals>
              <goal>analyze-only</goal>
            </goals>
            <configuration>
              <skip>${skip.checks}</skip>
              <failOnWarning>true</failOnWarning>
              <ignoredUnusedDeclaredDependencies>*</ignoredUnusedDeclaredDependencies>
              <ignoreAllNonTestScoped>true</ignoreAllNonTestScoped>
              <!-- These are the API of a library that is declared: JUnit, Selenium, JMH, Jackson, Javalin or Maven. -->
              <ignoredUsedUndeclaredDependencies>
                <ignored>org.junit.jupiter</ignored>
                <ignored>org.opentest4j</ignored>
                <ignored>org.seleniumhq.selenium</ignored>
                <ignored>:commons-math3</ignored>
                <ignored>:jackson-annotations</ignored>
                <ignored>:jackson-core</ignored>
                <ignored>io.javalin</ignored>
                <ignored>jakarta.servlet</ignored>
                <ignored>org.eclipse.jetty</ignored>
                <ignored>:slf4j-api</ignored>
                <ignored>org.apache.maven*</ignored>
                <ignored>org.codehaus.plexus</ignored>
                <ignored>org.eclipse.sisu</ignored>
                <ignored>javax.inject</ignored>
              </ignoredUsedUndeclaredDependencies>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-enforcer-plugin</artifactId>
        <version>3.6.3</version>
        <executions>
          <!-- Each module names what it may depend on; see docs/design.md. -->
          <execution>
            <id>dependency-direction</id>
            <goals>
              <goal>enforce</goal>
            </goals>
            <configuration>
              <rules>
                <bannedDependencies>
                  <excludes>
                    <exclude>io.github.benchsuite</exclude>
                  </excludes>
                </bannedDependencies>
              </rules>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Builds without the tests and measures the examples: mvn verify -Pexamples. -->
    <profile>
      <id>examples</id>
      <properties>
        <skip.checks>true</skip.checks>
      </properties>
    </profile>

    <!-- Checks the format of the scripts and styles and lints them, after npm install. -->
    <profile>
      <id>scripts-and-styles</id>
      <activation>
        <file>
          <exists>${basedir}/node_modules/@biomejs/biome</exists>
        </file>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>biome</id>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <inherited>false</inherited>
                <configuration>
                  <skip>${skip.checks}</skip>
                  <executable>node</executable>
                  <commandlineArgs>node_modules/@biomejs/biome/bin/biome ci --error-on-warnings</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Adds the sources and Javadoc jars: mvn deploy -Prelease. -->
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
