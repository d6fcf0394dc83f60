package io.github.benchsuite.internal.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.message.Credentials;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Another program that has run to its end.
 *
 * @param output what it printed on standard output
 * @param errors what it printed on standard error, or why it could not start
 */
public record Program(boolean succeeded, String output, String errors) {
  /** Inside a git hook, these would turn every git command to the user's own repository. */
  private static final List<String> HOOK_VARIABLES =
      List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR");

  public static Program run(Path directory, String... command) {
    return run(directory, Map.of(), List.of(command));
  }

  /** Runs a command without a shell, with these variables added to the environment. */
  public static Program run(Path directory, Map<String, String> variables, List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
    builder.environment().keySet().removeAll(HOOK_VARIABLES);
    Credentials.withhold(builder);
    builder.environment().putAll(variables);
    try {
      ChildProcess child = ChildProcess.start(builder);
      Process process = child.process();
      process.getOutputStream().close();
      CompletableFuture<String> errors =
          CompletableFuture.supplyAsync(
              () -> text(process.getErrorStream()), task -> new Thread(task).start());
      String output = text(process.getInputStream());
      return new Program(child.await() == 0, output, errors.join().strip());
    } catch (IOException e) {
      return new Program(false, "", String.valueOf(e.getMessage()));
    }
  }

  /** The lines of its output, or none if it failed. */
  public List<String> lines() {
    return succeeded ? output.lines().toList() : List.of();
  }

  private static String text(InputStream stream) {
    try (stream) {
      return new String(stream.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
