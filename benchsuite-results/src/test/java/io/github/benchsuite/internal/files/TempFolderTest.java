package io.github.benchsuite.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Temporary folders among several processes. */
class TempFolderTest {
  @TempDir Path temp;

  /**
   * Makes a folder, tidies up as a run does, prints its path, and keeps it until its input ends.
   */
  public static final class Owner {
    public static void main(String[] arguments) throws IOException {
      try (TempFolder folder = TempFolder.named("checkout")) {
        TempFolder.removeAbandoned();
        System.out.println(Files.writeString(folder.path().resolve("pom.xml"), ""));
        System.in.readAllBytes();
      } catch (UserError e) {
        System.out.println(e.getMessage());
      }
    }
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aLaterRunRemovesWhatWasAbandonedAndNothingElse(@TempDir Path home) throws Exception {
    Path alike = Files.createDirectories(temp.resolve("benchsuite-1-2-checkout-3/files"));
    Path linked = Files.createDirectories(home.resolve("files"));
    Files.writeString(home.resolve("benchsuite.lock"), "The user's");
    Path link = Files.createSymbolicLink(temp.resolve("benchsuite-link"), home);
    Process live = OtherJvm.start(temp, Owner.class);
    Process killed = OtherJvm.start(temp, Owner.class);
    Path inUse = Path.of(live.inputReader().readLine());
    Path abandoned = Path.of(killed.inputReader().readLine());
    Files.createSymbolicLink(abandoned.resolveSibling("link"), home);
    killed.destroyForcibly().waitFor();
    assertThat(abandoned).exists();

    finish(OtherJvm.start(temp, Owner.class));

    assertThat(abandoned).doesNotExist();
    assertThat(inUse).exists();
    finish(live);
    assertThat(temp.toFile().listFiles()).containsOnly(alike.getParent().toFile(), link.toFile());
    assertThat(alike).exists();
    assertThat(linked).exists();
  }

  @Test
  void aFolderThatIsMissingOrCannotBeWrittenIsNamed() throws Exception {
    Path missing = temp.resolve("missing");
    Path file = Files.createFile(temp.resolve("file"));

    assertThat(OtherJvm.start(missing, Owner.class).inputReader().readLine())
        .startsWith("The temporary folder " + missing + " does not exist.")
        .contains("-Djava.io.tmpdir=");
    assertThat(OtherJvm.start(file, Owner.class).inputReader().readLine())
        .startsWith("The temporary folder " + file + " ");
  }

  private static void finish(Process owner) throws Exception {
    owner.getOutputStream().close();
    assertThat(owner.waitFor()).isZero();
  }
}
