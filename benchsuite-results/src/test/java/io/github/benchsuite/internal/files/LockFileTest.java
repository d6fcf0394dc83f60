package io.github.benchsuite.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LockFileTest {
  private static final int ADDITIONS = 150;

  @TempDir Path folder;

  @Test
  void processesThatTakeTurnsLoseNoUpdateAndLeaveNoFile() throws Exception {
    Path counter = Files.writeString(folder.resolve("counter"), "0");
    Path link = Files.createSymbolicLink(folder.resolve("link"), counter);
    List<Process> processes = new ArrayList<>();
    for (Path name : List.of(counter, counter, link)) {
      processes.add(start(Adder.class, name));
    }
    for (Process process : processes) {
      process.inputReader().readLine();
    }
    for (Process process : processes) {
      process.getOutputStream().close();
    }
    for (Process process : processes) {
      assertThat(process.waitFor()).isZero();
    }

    assertThat(counter).hasContent(Integer.toString(processes.size() * ADDITIONS));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("counter", "link");
  }

  @Test
  void aFolderIsTakenUntilItsProcessIsKilled() throws Exception {
    Process holder = start(Holder.class, folder);
    holder.inputReader().readLine();

    assertThat(LockFile.ifAloneIn(folder, () -> "done")).isEmpty();
    assertThat(LockFile.ifAloneIn(folder.resolve("other"), () -> "done")).contains("done");
    holder.toHandle().destroyForcibly();
    holder.waitFor();
    assertThat(LockFile.ifAloneIn(folder, () -> "done")).contains("done");
  }

  private static Process start(Class<?> main, Path argument) throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            main.getName(),
            argument.toString())
        .start();
  }

  /** Tells the test that this process is ready, and waits for the end of its input. */
  private static int awaitTheTest() {
    System.out.println("ready");
    try {
      return System.in.read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static final class Holder {
    public static void main(String[] arguments) {
      LockFile.ifAloneIn(Path.of(arguments[0]), LockFileTest::awaitTheTest)
          .ifPresent(System.out::println);
    }
  }

  static final class Adder {
    public static void main(String[] arguments) {
      Path counter = Path.of(arguments[0]);
      awaitTheTest();
      for (int i = 0; i < ADDITIONS; i++) {
        LockFile.inTurn(counter, () -> addOne(counter));
      }
    }

    private static Path addOne(Path counter) {
      try {
        return Files.writeString(
            counter, Integer.toString(Integer.parseInt(Files.readString(counter)) + 1));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
