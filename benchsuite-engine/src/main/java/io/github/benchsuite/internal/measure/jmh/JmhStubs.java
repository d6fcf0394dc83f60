package io.github.benchsuite.internal.measure.jmh;

import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.discover.ClassNames;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * The generated code for one side's JMH classes. Each is generated when it is first needed, and
 * compiled only if no side and no earlier run has compiled the same.
 */
public final class JmhStubs {
  /** Where a class's stubs are, and the arguments that JMH would give its forks. */
  record Built(Path folder, List<String> jvmArgs) {}

  private final Launcher launcher;
  private final Map<SuiteClass, Built> built = new HashMap<>();

  public JmhStubs(Launcher launcher) {
    this.launcher = launcher;
  }

  synchronized Built of(SuiteClass type) throws ForkFailure {
    Built known = built.get(type);
    if (known == null) {
      known = build(type);
      built.put(type, known);
    }
    return known;
  }

  private Built build(SuiteClass type) throws ForkFailure {
    ForkCommand generate =
        new ForkCommand.GenerateStubs(
            type.className(), ClassNames.forJmh(launcher.testClasspath()));
    try (Fork fork =
        launcher
            .forJmh(Optional.empty())
            .start("stubs-" + type.className(), 1, JvmFlags.READING_JMH, Timeouts.DEFAULT)) {
      Reply.StubsGenerated stubs = fork.ask(generate, Reply.StubsGenerated.class);
      Path folder = launcher.folders().stubs(stubs.digest());
      // The time says when they were last used, and cannot be set on a folder that is not there.
      if (!folder.toFile().setLastModified(System.currentTimeMillis())) {
        compile(fork, folder);
      }
      // JMH removes its temporary files in a shutdown hook.
      fork.finish();
      return new Built(folder, stubs.jvmArgs());
    } catch (ForkFailure failure) {
      // Today's class may not fit old code in ways that only JMH sees, as with a new enum constant.
      throw failure.asUnlinked();
    }
  }

  /** The folder appears whole or not at all. The other side may be compiling the same. */
  private void compile(Fork fork, Path folder) throws ForkFailure {
    Path draft = launcher.folders().stubs(UUID.randomUUID().toString());
    try {
      fork.ask(new ForkCommand.CompileStubs(draft.toString()), Reply.Done.class);
      Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      if (!Files.isDirectory(folder)) {
        throw new UserError("keep JMH's stubs in " + folder, e);
      }
    } finally {
      Folders.remove(draft);
    }
  }
}
