package io.github.benchsuite.internal.maven;

import io.github.benchsuite.internal.message.UserError;
import io.github.benchsuite.internal.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;

/** Finds the {@code java} executable for the forks. */
record Jdks(ToolchainManager toolchains, MavenSession session) {
  Path executable(Settings.Jdk jdk) {
    if (jdk instanceof Settings.Jdk.Executable given) {
      return given.java();
    }
    if (jdk instanceof Settings.Jdk.Toolchain wanted) {
      List<Toolchain> found = toolchains.getToolchains(session, "jdk", wanted.requirements());
      if (found.isEmpty()) {
        throw wanted
            .origin()
            .error(
                "no JDK in toolchains.xml matches "
                    + wanted.requirements()
                    + ". Add one there, or set jvm.");
      }
      return javaOf(found.get(0));
    }
    Toolchain ofTheBuild = toolchains.getToolchainFromBuildContext("jdk", session);
    return ofTheBuild != null
        ? javaOf(ofTheBuild)
        : Path.of(System.getProperty("java.home"), "bin", "java");
  }

  private static Path javaOf(Toolchain toolchain) {
    String java = toolchain.findTool("java");
    if (java == null) {
      throw new UserError("The toolchain " + toolchain + " has no bin/java. Correct its jdkHome.");
    }
    return Path.of(java);
  }
}
