package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.files.ModuleLayout;
import io.github.benchsuite.internal.host.ModuleInput;
import io.github.benchsuite.internal.message.Console;
import io.github.benchsuite.internal.settings.Entry;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.project.MavenProject;

/** One execution of the goal in one module, as the engine sees it. */
record MavenModule(Reactor reactor, Reactor.Participant participant) implements ModuleInput {
  static MavenModule of(Reactor reactor, MavenProject project) {
    return new MavenModule(reactor, reactor.participant(project));
  }

  @Override
  public ModuleLayout layout() {
    return reactor.layoutOf(project());
  }

  @Override
  public List<Entry> entries() {
    return settings().entries(participant.executionId());
  }

  @Override
  public List<Entry> portableEntries(Console console) {
    PomReferences references = settings().references();
    for (String variable : references.secretsIn(entries()).keySet()) {
      console.warn(
          "A secret property is left out. Set " + variable + " to it where the benchmarks run.");
    }
    return entries().stream().map(references::restore).toList();
  }

  @Override
  public Set<String> secrets() {
    return Set.copyOf(settings().references().secretsIn(entries()).values());
  }

  @Override
  public Optional<String> skippedBy() {
    return settings().skippingProperty();
  }

  @Override
  public Participation participation() {
    if (reactor.participants().stream().anyMatch(each -> each.project().equals(project()))) {
      return Participation.RUNS_THE_GOAL;
    }
    return reactor.session().getProjects().contains(project())
        ? Participation.ONLY_BUILT
        : Participation.LEFT_OUT;
  }

  @Override
  public boolean isAggregator() {
    return Reactor.isAggregator(project());
  }

  @Override
  public Sources sources() {
    return new Sources(
        project().getCompileSourceRoots().stream().map(Path::of).toList(),
        project().getTestCompileSourceRoots().stream().map(Path::of).toList(),
        project().getDependencies().stream()
            .anyMatch(each -> each.getArtifactId().equals("jmh-core")));
  }

  private MavenProject project() {
    return participant.project();
  }

  private MavenSettings settings() {
    return new MavenSettings(reactor, project());
  }
}
