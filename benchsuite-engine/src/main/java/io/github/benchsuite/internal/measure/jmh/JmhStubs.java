package io.github.benchsuite.internal.measure.jmh;

import io.github.benchsuite.internal.declare.Timeouts;
import io.github.benchsuite.internal.discover.ClassNames;
import io.github.benchsuite.internal.discover.SuiteClass;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.fork.Fork;
import io.github.benchsuite.internal.fork.ForkFailure;
import io.github.benchsuite.internal.fork.JvmFlags;
import io.github.benchsuite.internal.fork.Launcher;
import io.github.benchsuite.internal.wire.ForkCommand;
import io.github.benchsuite.internal.wire.Reply;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** The generated code for one side's JMH classes. Each is built when it is first needed. */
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
    Path folder =
        launcher
            .folders()
            .stubs(
                DigestUtils.sha256Hex(type.className() + launcher.testClasspath())
                    .substring(0, 16));
    Folders.remove(folder);
    ForkCommand command =
        new ForkCommand.BuildStubs(
            type.className(), ClassNames.forJmh(launcher.testClasspath()), folder.toString());
    try (Fork fork =
        launcher
            .forJmh(Optional.empty())
            .start("stubs-" + type.className(), 1, JvmFlags.READING_JMH, Timeouts.DEFAULT)) {
      Reply.StubsBuilt stubs = fork.ask(command, Reply.StubsBuilt.class);
      // JMH removes its temporary files in a shutdown hook.
      fork.finish();
      return new Built(folder, stubs.jvmArgs());
    } catch (ForkFailure failure) {
      // Today's class may not fit old code in ways that only JMH sees, as with a new enum constant.
      throw failure.asUnlinked();
    }
  }
}
