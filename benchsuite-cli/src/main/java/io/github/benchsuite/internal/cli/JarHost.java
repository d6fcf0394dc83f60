package io.github.benchsuite.internal.cli;

import static java.util.Objects.requireNonNull;

import io.github.benchsuite.internal.bundle.Bundle;
import io.github.benchsuite.internal.bundle.BundledCode;
import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.host.BuildScope;
import io.github.benchsuite.internal.host.Host;
import io.github.benchsuite.internal.host.ModuleCode;
import io.github.benchsuite.internal.host.ModuleInput;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.message.Spelling;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Entry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the jar supplies to the engine. The working folder stands for the module's. */
final class JarHost implements Host {
  private static final Path HERE = Path.of("").toAbsolutePath();

  private record OnlyModule(ModuleLayout layout, List<Entry> entries) implements ModuleInput {}

  private final Invocation invocation;
  private final Path jar;
  private final Optional<BundledCode> code;
  private final OnlyModule module;
  private final BuildScope build;

  JarHost(Invocation invocation, Path jar) {
    this.invocation = invocation;
    this.jar = jar;
    this.code =
        Stream.of(requireNonNull(jar.getParent()), HERE)
            .flatMap(
                folder -> Bundle.in(folder).map(found -> new BundledCode(found, folder)).stream())
            .findFirst();
    Optional<Bundle> bundle = code.map(BundledCode::bundle);
    List<Entry> entries = new ArrayList<>(invocation.entries());
    code.ifPresent(
        found -> entries.addAll(found.bundle().entries(found.folder(), HERE, System.getenv())));
    this.module =
        new OnlyModule(
            new ModuleLayout(
                bundle.map(Bundle::module).orElse(""),
                HERE,
                HERE.resolve("target"),
                code.map(found -> found.classpath().get(0)).orElse(HERE),
                HERE,
                spellingOf(jar)),
            entries);
    boolean isWholeProject = bundle.filter(found -> !found.hasSiblings()).isPresent();
    this.build =
        BuildScope.of(module, isWholeProject ? List.of(module) : List.of(), !isWholeProject);
  }

  private static Spelling spellingOf(Path jar) {
    String path = (jar.startsWith(HERE) ? HERE.relativize(jar) : jar).toString();
    return new Spelling(List.of("java", "-jar", path), "", "", "run --help", false);
  }

  @Override
  public Console console() {
    return new Terminal(System.out);
  }

  @Override
  public Console consoleBesideData() {
    return new Terminal(System.err);
  }

  @Override
  public ModuleInput module() {
    return module;
  }

  @Override
  public Optional<ModuleCode> code() {
    return Optional.of(
        code.orElseThrow(
            () ->
                new UserError(
                    "There is no bundle here, so there are no suites to run. Make one with Maven's bundle goal, and use the jar in it.")));
  }

  @Override
  public BuildScope build() {
    return build;
  }

  @Override
  public void refuseUnknownFlags(List<String> declared) {
    invocation.checkGuesses(declared);
  }

  @Override
  public String commandToSplit() {
    return invocation.toSplit();
  }

  @Override
  public Path executableJar() {
    return jar;
  }
}
