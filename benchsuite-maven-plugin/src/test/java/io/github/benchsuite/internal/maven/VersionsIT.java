package io.github.benchsuite.internal.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Comparisons with another version of a dependency, or of the project itself. */
class VersionsIT {
  private Project project;

  @BeforeEach
  void copyTheProject(@TempDir Path folder) throws IOException {
    project = Project.copy("versions", folder);
  }

  @Test
  void aDependencyIsSwappedWithItsTransitiveOnesDespiteABom() throws Exception {
    project.passes(
        "benchsuite:compare",
        "-Dbenchsuite.against=dep:com.fasterxml.jackson.core:jackson-databind:2.9.10.8");

    assertThat(oldValues()).containsExactly(9.0, 9.0, 0.0);
  }

  @Test
  void librariesThatTheModuleNeedsAnywayKeepTheirVersions() throws Exception {
    project.edit(
        "pom.xml",
        "<artifactId>jackson-databind</artifactId>",
        """
      <artifactId>jackson-databind</artifactId></dependency>
      <dependency>
        <groupId>com.fasterxml.jackson.dataformat</groupId><artifactId>jackson-dataformat-csv</artifactId>
      """);

    assertThat(
            project.passes(
                "benchsuite:compare",
                "-Dbenchsuite.against=dep:com.fasterxml.jackson.dataformat:jackson-dataformat-csv:2.9.10"))
        .contains("Only the old side has jackson-dataformat-csv-2.9.10.jar.");
    assertThat(oldValues()).containsExactly(23.0, 23.0, 0.0);
  }

  @Test
  void theProjectsOwnClassesAreSwappedForARelease() throws Exception {
    project.passes(
        "benchsuite:compare", "-Dbenchsuite.against=dep:org.apache.commons:commons-text:1.15.0");

    assertThat(oldValues()).containsExactly(23.0, 23.0, 15.0);
  }

  @Test
  void aDependencyOrAVersionThatIsNotThereIsAnError() throws Exception {
    assertThat(
            project.fails(
                "benchsuite:compare",
                "-Dbenchsuite.against=dep:com.fasterxml.jackson.core:jackson-databnd:2.9.10.8"))
        .contains("Did you mean \"com.fasterxml.jackson.core:jackson-databind\"?");
    assertThat(
            project.fails(
                "benchsuite:compare",
                "--offline",
                "-Dbenchsuite.against=dep:com.fasterxml.jackson.core:jackson-databind:0.0.404"))
        .contains("Could not get com.fasterxml.jackson.core:jackson-databind:0.0.404");
  }

  private List<Double> oldValues() throws IOException {
    return project.comparison(".").comparisons().stream()
        .map(each -> each.change().baselineValue())
        .toList();
  }
}
