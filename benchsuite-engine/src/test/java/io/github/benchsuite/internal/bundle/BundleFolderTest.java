package io.github.benchsuite.internal.bundle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.benchsuite.internal.files.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundleFolderTest {
  @TempDir Path directory;

  @Test
  void theNextBundleRemovesWhatWasCopiedAndRefusesToReplaceAnythingElse() throws IOException {
    BundleFolder folder = new BundleFolder(directory);
    folder.clear();
    AtomicFile.write(folder.claim("lib/0/classes").resolve("A.class"), "");
    AtomicFile.write(directory.resolve("nornir.toml"), "mine");
    AtomicFile.write(directory.resolve("bundle.json"), "{}");

    folder.clear();

    assertThat(directory.resolve("lib/0/classes")).doesNotExist();
    assertThatThrownBy(() -> folder.claim("nornir.toml")).hasMessageContaining("is in the way");
    assertThat(directory.resolve("nornir.toml")).hasContent("mine");
    assertThat(directory.resolve("bundle.json")).exists();
  }

  @Test
  void aBundleWithoutItsListIsKnownByItsManifest() throws IOException {
    for (String file : List.of("benchsuite.jar", "lib/0/a.jar", "lib/r.jar", "lib/driver.jar")) {
      AtomicFile.write(directory.resolve("bundle").resolve(file), "");
    }
    AtomicFile.write(directory.resolve("outside.jar"), "");
    AtomicFile.write(
        directory.resolve("bundle/bundle.json"),
        """
        {"module": "a", "has_siblings": false, "classpath": ["lib/0/a.jar", "../outside.jar"],
         "harness": {"runtime": "lib/r.jar", "agent": "lib/a.jar", "jmh": "lib/j.jar"}}
        """);

    new BundleFolder(directory.resolve("bundle")).clear();

    assertThat(directory.resolve("bundle").toFile().list())
        .containsExactlyInAnyOrder("lib", ".benchsuite-files");
    assertThat(directory.resolve("bundle/lib").toFile().list())
        .containsExactlyInAnyOrder("0", "driver.jar");
    assertThat(directory.resolve("outside.jar")).exists();
  }
}
