package io.github.benchsuite.calibration.scaling;

import io.github.benchsuite.calibration.Javac;
import io.github.benchsuite.calibration.Maven;
import io.github.benchsuite.calibration.OwnForks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A gate on a released library.
 *
 * @param artifacts each as "group:artifact:version", the library itself first
 * @param gate a Java expression, which may use the packages that {@code Javac} imports
 */
record LibraryGate(List<String> artifacts, String gate) {
  static LibraryGate of(String artifacts, String gate) {
    return new LibraryGate(List.of(artifacts.split(" ", -1)), gate);
  }

  /** Such as "jsoup 1.11.3". */
  String title() {
    return artifacts.get(0).replaceFirst("[^:]*:", "").replace(':', ' ');
  }

  /** Fetches the library and compiles the gate, which is then ready to run. */
  Gates.Ready prepare(OwnForks own) throws Exception {
    List<Path> classpath = new ArrayList<>();
    for (String artifact : artifacts) {
      int version = artifact.lastIndexOf(':');
      classpath.add(Maven.fetch(artifact.substring(0, version), artifact.substring(version + 1)));
    }
    Path suite = Path.of("target/releases/gate").toAbsolutePath();
    classpath.add(0, Javac.suite(suite, "", "b.gate(\"gate\", " + gate + ");", classpath));
    Gates gates = new Gates(new OwnForks(own.launcher().on(classpath, ""), own.jvm()));
    return gates.gatesOf(Javac.SUITE).get(0);
  }
}
