package io.github.benchsuite.internal.git;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.system.Program;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Runs git as a made-up user, whatever the machine's configuration says of names and signing. */
public final class TestGit {
  private TestGit() {}

  /** Runs a command that must succeed. */
  public static void run(Path directory, String... arguments) {
    Stream<String> git =
        Stream.of(
            "git",
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.org",
            "-c",
            "commit.gpgSign=false");
    Program run =
        Program.run(directory, Map.of(), Stream.concat(git, Stream.of(arguments)).toList());
    assertThat(run.succeeded()).as(run.errors()).isTrue();
  }
}
