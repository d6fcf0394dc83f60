package io.github.benchsuite.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"rw-------", "rwxrwxr-x", "r--r--r--"})
  void aFileKeepsItsMode(String mode) throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "a longer old text");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

    AtomicFile.write(file, "new");

    assertThat(file).hasContent("new");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file))).isEqualTo(mode);
    assertThat(folder.toFile().list()).containsExactly("a");
  }

  @Test
  void aFileForItsOwnerOnlyDoesNotKeepALooserMode() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-rw-"));

    AtomicFile.write(file, "key".getBytes(UTF_8), OwnerOnly.file());

    assertThat(Files.getPosixFilePermissions(file))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void linksStayThroughAWriteAndARemoval() throws IOException {
    Path target = folder.resolve("shared/a");
    Path inner = Files.createSymbolicLink(folder.resolve("inner"), Path.of("shared/a"));
    Path outer = Files.createSymbolicLink(folder.resolve("outer"), inner);

    AtomicFile.write(outer, "first");
    AtomicFile.remove(outer);
    assertThat(target).doesNotExist();
    AtomicFile.write(outer, "second");
    Path hard = Files.createLink(folder.resolve("hard"), target);
    AtomicFile.write(outer, "third");

    assertThat(outer).isSymbolicLink();
    assertThat(inner).isSymbolicLink();
    assertThat(hard).hasContent("third");
  }

  @Test
  void aLoopOfLinksIsAnError() throws IOException {
    Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

    assertThatThrownBy(() -> AtomicFile.write(loop, "")).hasMessageContaining("form a loop");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void textKeepsTheLineEndsOfTheFile(String lineEnd) throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old" + lineEnd);

    AtomicFile.writeKeepingLineEnds(file, "one\ntwo\n");

    assertThat(Files.readString(file)).isEqualTo("one" + lineEnd + "two" + lineEnd);
  }
}
