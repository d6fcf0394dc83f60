package io.github.benchsuite.internal.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.results.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

class EnvironmentsIT {
  @TempDir Path folder;

  @Test
  @EnabledIfEnvironmentVariable(named = "JAVA25_HOME", matches = ".+")
  void aBuildOnJdk25AndANewerMavenMeasuresWithTheCompilersBlackhole() throws Exception {
    Project library =
        Project.copy("library", folder)
            .with(Project.NEWER_MAVEN)
            .withVariable("JAVA_HOME", System.getenv("JAVA25_HOME"));

    String printed =
        library.passes("benchsuite:run", "-Dbenchsuite.effort=quick", "-Dbenchsuite.only=split");

    Run.Environment environment = library.results(".").runs().get(0).environment();
    assertThat(environment.jdkVersion()).startsWith("25");
    assertThat(environment.blackhole()).isEqualTo(Run.BlackholeMode.COMPILER);
    assertThat(library.file("target/benchmarks/logs")).doesNotExist();
    assertThat(printed).doesNotContain("[WARNING] Parameter");
  }

  @Test
  void theForksRunOnTheToolchainThatTheSettingOrTheBuildChose() throws Exception {
    Project project = Project.copy("proc-none", folder);
    String toolchains = "--toolchains=" + toolchainThatSets("-Dfrom=toolchain");

    project.passes("benchsuite:run", toolchains, "-Dbenchsuite.jdkToolchain=99");
    List<String> bySetting = project.results(".").runs().get(0).environment().jvmArgs();
    project.edit(
        "pom.xml",
        "</plugins>",
        """
        <plugin>
          <artifactId>maven-toolchains-plugin</artifactId>
          <version>3.2.0</version>
          <configuration><toolchains><jdk><version>99</version></jdk></toolchains></configuration>
          <executions><execution><goals><goal>toolchain</goal></goals></execution></executions>
        </plugin>
        </plugins>
        """);
    project.passes("benchsuite:run", toolchains);

    assertThat(project.results(".").runs().get(0).environment().jvmArgs())
        .isEqualTo(bySetting)
        .containsExactly("-Dfrom=toolchain");
    assertThat(project.fails("benchsuite:run", toolchains, "-Dbenchsuite.jdkToolchain=98"))
        .contains("no JDK in toolchains.xml matches {version=98}");
  }

  @Test
  void aPathAndAnArgumentMayHaveSpacesAndAccents() throws Exception {
    Project library =
        Project.copy("library", Files.createDirectory(folder.resolve("Zoë's #1 café")));

    library.passes("benchsuite:run", "-Dbenchsuite.only=uuid");

    assertThat(library.results(".").runs().get(0).environment().jvmArgs())
        .containsExactly("-Dmotto=déjà vu");
  }

  @Test
  void aClasspathMayBeLongerThanOneArgumentCan() throws Exception {
    Project project = Project.copy("proc-none", folder);
    Path deep = Files.createDirectories(project.file(("d".repeat(200) + "/").repeat(4)));
    StringBuilder dependencies = new StringBuilder();
    for (int i = 0; i < 200; i++) {
      Path jar = deep.resolve(i + ".jar");
      new JarOutputStream(Files.newOutputStream(jar), new Manifest()).close();
      dependencies.append(
          """
          <dependency>
            <groupId>it</groupId><artifactId>a%s</artifactId><version>1</version>
            <scope>system</scope><systemPath>%s</systemPath>
          </dependency>
          """
              .formatted(i, jar));
    }
    project.edit("pom.xml", "<build>", "<dependencies>" + dependencies + "</dependencies><build>");
    project.edit(
        "src/test/java/procnone/PlainBench.java",
        "System::nanoTime",
        "() -> System.getProperty(\"java.class.path\").charAt(128 << 10)");

    project.passes("benchsuite:run");

    assertThat(project.rowNames(".")).containsExactly("clock");
  }

  @Test
  void aGermanLocaleChangesNoDecimalPoint() throws Exception {
    Project library =
        Project.copy("library", folder)
            .withVariable("JAVA_TOOL_OPTIONS", "-Duser.language=de -Duser.country=DE");

    String printed =
        library.passes(
            "benchsuite:run", "-Dbenchsuite.effort=quick", "-Dbenchsuite.only=sort,tpch_warehouse");

    assertThat(library.rowNames(".")).contains("tpch_warehouse@sf0.5");
    assertThat(printed).containsPattern("n\\^-?\\d\\.\\d\\d");
    assertThat(library.file("target/benchmarks/results.md"))
        .content(UTF_8)
        .containsPattern("\\d\\.\\d+ [µm]s")
        .doesNotContainPattern("\\d,\\d+ .?s");
    assertThat(library.file("target/benchmarks/results.csv"))
        .content(UTF_8)
        .contains(",sf,0.5,bencher,ok,");
  }

  /** A toolchains file with one JDK, whose {@code java} is ours with one more argument. */
  private Path toolchainThatSets(String argument) throws IOException {
    Path bin = Files.createDirectories(folder.resolve("jdk/bin"));
    wrap("javac", "", bin);
    wrap("java", argument, bin);
    return Files.writeString(
        folder.resolve("toolchains.xml"),
        """
        <toolchains><toolchain>
          <type>jdk</type>
          <provides><version>99</version></provides>
          <configuration><jdkHome>%s</jdkHome></configuration>
        </toolchain></toolchains>
        """
            .formatted(bin.getParent()));
  }

  private static void wrap(String tool, String argument, Path bin) throws IOException {
    Path ours = Path.of(System.getProperty("java.home"), "bin", tool);
    Files.writeString(
        bin.resolve(tool), "#!/bin/sh\nexec '" + ours + "' " + argument + " \"$@\"\n");
    assertThat(bin.resolve(tool).toFile().setExecutable(true)).isTrue();
  }
}
