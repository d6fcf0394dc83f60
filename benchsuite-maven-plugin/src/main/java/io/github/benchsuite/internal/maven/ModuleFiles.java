package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.host.BuildOutput;
import io.github.benchsuite.internal.host.ProjectFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Reads from Maven's model where the build of a module and of its siblings reads and writes. */
record ModuleFiles(Reactor reactor, MavenProject project, Siblings siblings) {
  ProjectFiles describe() {
    List<Path> generated =
        Stream.concat(
                Stream.of(reactor.localRepository()),
                siblings.all().stream().flatMap(ModuleFolders::outputsOf))
            .map(Folders::canonical)
            .toList();
    MavenProject root = reactor.rootProject();
    List<Path> inputs =
        Stream.concat(
                Stream.of(Reactor.pomOf(root), reactor.configurationFolder()),
                withSiblings().flatMap(ModuleFiles::inputsOf))
            .map(Folders::canonical)
            .filter(input -> generated.stream().noneMatch(input::startsWith))
            .distinct()
            .toList();
    return new ProjectFiles(
        Folders.canonical(Reactor.pomOf(root)),
        Folders.canonical(Reactor.pomOf(project)),
        siblings.all().stream().map(Reactor::pomOf).map(Folders::canonical).toList(),
        inputs,
        generated);
  }

  /** Judges all that the module's classpath has from this build, and what that was made of. */
  BuildOutput output() {
    List<Path> outputs = new ArrayList<>();
    for (ModuleFolders.Compiled code :
        List.of(ModuleFolders.main(project), ModuleFolders.tests(project))) {
      if (Files.exists(code.classes()) || code.hasSources()) {
        outputs.add(code.classes());
      }
    }
    Stream<Path> ofSiblings =
        siblings.builtFor(project).values().stream()
            .flatMap(List::stream)
            .map(used -> used.getFile().toPath());
    Stream.concat(ofSiblings, withSiblings().flatMap(this::intermediatesOf))
        .filter(Files::exists)
        .forEach(outputs::add);
    return BuildOutput.of(outputs, reactor.session().getRequest().getStartTime().toInstant());
  }

  /** A jar that is new may still hold old classes, and new classes old generated sources. */
  private Stream<Path> intermediatesOf(MavenProject module) {
    Stream<ModuleFolders.Compiled> used =
        module.equals(project)
            ? Stream.of(ModuleFolders.main(module), ModuleFolders.tests(module))
            : Stream.of(ModuleFolders.main(module));
    Path buildFolder = Path.of(module.getBuild().getDirectory());
    return used.flatMap(
        code ->
            Stream.concat(
                Stream.of(code.classes()),
                code.sources().stream().filter(folder -> folder.startsWith(buildFolder))));
  }

  private Stream<MavenProject> withSiblings() {
    return Stream.concat(Stream.of(project), siblings.builtFor(project).keySet().stream());
  }

  /**
   * All of {@code src} counts, since plugins read grammars and schemas there. A folder of resources
   * that holds the whole module is only searched for a licence or the like.
   */
  private static Stream<Path> inputsOf(MavenProject module) {
    Path folder = Reactor.directoryOf(module);
    Path src = folder.resolve("src");
    return Stream.of(
            Stream.iterate(module, Objects::nonNull, MavenProject::getParent)
                .filter(each -> each.getFile() != null)
                .map(Reactor::pomOf),
            Stream.of(src),
            ModuleFolders.sourcesOf(module)
                .filter(sources -> !sources.startsWith(src) && !folder.startsWith(sources)))
        .flatMap(paths -> paths);
  }
}
