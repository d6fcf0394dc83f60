package io.github.benchsuite.internal.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import eu.maveniverse.domtrip.DomTripException;
import io.github.benchsuite.internal.files.AtomicFile;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.ConfigFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.apache.commons.io.IOUtils;

/**
 * Adds what a first {@code benchsuite:run} needs, and overwrites nothing.
 *
 * @param version of benchsuite
 */
record Scaffold(String version, Console console) {
  static final String RUNTIME = "benchsuite-runtime";
  static final String PLUGIN = "benchsuite-maven-plugin";

  /**
   * A project as Maven has read it.
   *
   * @param versions of its dependencies and plugins, its own or inherited, by artifact id
   * @param properties its own or inherited, with what it configures for the compiler among them
   */
  record Existing(
      ModuleLayout module,
      Path pom,
      Path testSources,
      String groupId,
      Map<String, String> versions,
      Map<String, String> properties) {}

  /** Makes a new project in a folder that has no pom. */
  void create(Path folder) {
    refuseUnlessEmpty(folder);
    String name =
        String.valueOf(folder.getFileName())
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("^-|-$", "");
    String artifactId = name.isEmpty() ? "benchmarks" : name;
    ModuleLayout module =
        new ModuleLayout(
            artifactId,
            folder,
            folder.resolve("target"),
            folder.resolve("target/test-classes"),
            folder,
            Reactor.SPELLING);
    Path pom = folder.resolve("pom.xml");
    write(pom, template("pom.xml").replace("@artifactId@", artifactId), module);
    addTo(
        new Existing(
            module,
            pom,
            folder.resolve("src/test/java"),
            "com.example",
            Map.of(),
            Map.of("maven.compiler.source", "17")));
  }

  void addTo(Existing project) {
    ModuleLayout module = project.module();
    editPom(project);
    String packageName = packageOf(project.groupId());
    write(
        project.testSources().resolve(packageName.replace('.', '/')).resolve("FirstBench.java"),
        template("FirstBench.txt").replace("@package@", packageName),
        module);
    // A new file here would hide the one of a parent folder.
    Path name = Path.of(ConfigFile.DEFAULT_NAME);
    write(
        ConfigFile.find(name, module).orElse(module.directory().resolve(name)),
        template(ConfigFile.DEFAULT_NAME),
        module);
    console.info("Now run mvn benchsuite:run in " + module.directory() + ".");
  }

  private void editPom(Existing project) {
    String shownName = project.module().show(project.pom());
    List<String> lacking =
        Stream.of(RUNTIME, PLUGIN)
            .filter(artifact -> !project.versions().containsKey(artifact))
            .toList();
    if (lacking.isEmpty()) {
      console.info("Kept " + shownName + ", which has benchsuite.");
      return;
    }
    try {
      PomEdit pom = new PomEdit(project.pom());
      lackingProperties(project).forEach(pom::addProperty);
      if (lacking.contains(RUNTIME)) {
        pom.addRuntime();
      }
      if (lacking.contains(PLUGIN)) {
        pom.addPlugin();
      }
      // In place, so that it keeps its permissions and any link to it.
      Files.write(project.pom(), pom.bytes());
    } catch (DomTripException e) {
      throw new UserError(
          "Could not edit "
              + shownName
              + ": "
              + e.getMessage()
              + ". Add "
              + String.join(" and ", lacking)
              + " to it by hand.");
    } catch (IOException e) {
      throw new UserError("write " + shownName, e);
    }
    console.info("Added " + String.join(" and ", lacking) + " to " + shownName + ".");
  }

  /** Both halves get one version, and the tests a language level that has lambdas. */
  private Map<String, String> lackingProperties(Existing project) {
    Map<String, String> needed = new LinkedHashMap<>();
    needed.put(
        PomEdit.VERSION_PROPERTY,
        project.versions().getOrDefault(PLUGIN, project.versions().getOrDefault(RUNTIME, version)));
    String release = project.properties().get("maven.compiler.release");
    // Before 3.11, the compiler plugin's own default is older too.
    boolean oldDefault =
        project
            .versions()
            .getOrDefault("maven-compiler-plugin", "")
            .matches("(2|3\\.(\\d|10))(\\..*)?");
    String level =
        requireNonNullElse(
            release,
            project.properties().getOrDefault("maven.compiler.source", oldDefault ? "5" : "8"));
    if (level.matches("(1\\.)?[1-7]")) {
      (release == null ? List.of("testSource", "testTarget") : List.of("testRelease"))
          .forEach(name -> needed.put("maven.compiler." + name, "8"));
    }
    needed.keySet().removeAll(project.properties().keySet());
    return needed;
  }

  private void write(Path file, String content, ModuleLayout module) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      console.info("Kept " + module.show(file) + ", which was there.");
    } else {
      AtomicFile.write(file, content);
      console.info("Wrote " + module.show(file) + ".");
    }
  }

  /** A fresh clone of an empty repository has hidden files, and counts as empty. */
  private static void refuseUnlessEmpty(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      if (files.anyMatch(file -> !String.valueOf(file.getFileName()).startsWith("."))) {
        throw new UserError(
            folder
                + " has files but no pom.xml. Run init in a Maven project, or in an empty folder.");
      }
    } catch (IOException e) {
      throw new UserError("list " + folder, e);
    }
  }

  /** A group id may hold hyphens, leading digits and keywords, which a package cannot. */
  private static String packageOf(String groupId) {
    return Stream.of(groupId.replace('-', '_').split("\\.", -1))
        .filter(part -> !part.isEmpty())
        .map(part -> SourceVersion.isName(part) ? part : "_" + part)
        .collect(joining("."));
  }

  private static String template(String name) {
    try {
      return IOUtils.toString(requireNonNull(Scaffold.class.getResource(name)), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
