package stuck;

import io.github.benchsuite.Benchmarks;
import io.github.benchsuite.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class StuckBench implements Suite {
  @Override
  public void register(Benchmarks b) {
    b.measure("fine", System::nanoTime);
    b.measure("stuck", StuckBench::startAProcessAndSpin);
  }

  private static int startAProcessAndSpin() throws IOException {
    Runtime.getRuntime().addShutdownHook(new Thread(StuckBench::spin));
    new ProcessBuilder("sleep", "600").start();
    Files.createFile(Path.of("spinning"));
    return spin();
  }

  private static int spin() {
    while (true) {}
  }
}
