package io.github.benchsuite.internal.oldcode;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.host.ClasspathEntry;
import io.github.benchsuite.internal.host.Code;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotsTest {
  @TempDir Path module;

  @Test
  void aSnapshotOutlivesChangesToWhatItCopied() throws IOException {
    new Snapshots(module).keep("one", code("old", "library"));
    code("new", "library");

    Code kept = new Snapshots(module).find("one").orElseThrow();

    assertThat(kept.testClasses().resolve("A.class")).hasContent("old");
    assertThat(kept.rest().get(0)).hasFileName("library-1.0.jar").hasContent("library");
    assertThat(new Snapshots(module).find("two")).isEmpty();
  }

  @Test
  void snapshotsShareWhatTheyHaveInCommon() throws IOException {
    Code one = new Snapshots(module).keep("one", code("old", "library"));
    Code two = new Snapshots(module).keep("two", code("new", "library"));

    assertThat(two.rest()).isEqualTo(one.rest());
    assertThat(two.hasSameTestsAs(one)).isFalse();
  }

  @Test
  void aSnapshotThatLostOrChangedAFileIsNotUsedUntilItIsKeptAgain() throws IOException {
    Code kept = new Snapshots(module).keep("one", code("old", "library"));
    Files.delete(kept.testClasses().resolve("A.class"));
    assertThat(new Snapshots(module).find("one")).isEmpty();

    new Snapshots(module).keep("one", code("old", "library"));
    assertThat(new Snapshots(module).find("one")).contains(kept);

    Files.writeString(kept.rest().get(0), "other");
    assertThat(new Snapshots(module).find("one")).isEmpty();
  }

  @Test
  void pastTheBoundTheSnapshotThatWasUsedLongestAgoGoes() throws IOException {
    for (String key : List.of("a", "b", "c")) {
      new Snapshots(module, 25_000).keep(key, code(key.repeat(10_000), "library"));
      age();
      new Snapshots(module).find("a");
    }

    assertThat(Stream.of("a", "b", "c").filter(key -> new Snapshots(module).find(key).isPresent()))
        .containsExactly("a", "c");
    assertThat(new ClasspathEntry(module.resolve(".benchsuite")).bytes()).isLessThan(25_000);
  }

  @Test
  void aSnapshotThatIsAboutToRunStaysWhateverItsSize() throws IOException {
    assertThat(new Snapshots(module, 1).keep("one", code("old", "library")).rest().get(0)).exists();
  }

  private Code code(String classFile, String jar) throws IOException {
    Path classes = Files.createDirectories(module.resolve("test-classes"));
    Files.writeString(classes.resolve("A.class"), classFile);
    return new Code(
        classes,
        List.of(
            Files.writeString(module.resolve("library-1.0.jar"), jar),
            module.resolve("no-classes")));
  }

  private void age() {
    for (File file : module.resolve(".benchsuite/snapshots").toFile().listFiles()) {
      file.setLastModified(file.lastModified() - 60_000);
    }
  }
}
