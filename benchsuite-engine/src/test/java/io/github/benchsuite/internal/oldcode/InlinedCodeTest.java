package io.github.benchsuite.internal.oldcode;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.benchsuite.internal.change.Classpath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

class InlinedCodeTest {
  /** The source map that Kotlin gives a class into which it has inlined a function of Io.kt. */
  private static final String INLINED_FROM_IO =
      """
      SMAP
      Bench.kt
      Kotlin
      *S Kotlin
      *F
      + 1 Bench.kt
      demo/Bench
      + 2 Io.kt
      demo/IoKt
      *L
      1#1,9:1
      3#2:10
      *E
      """;

  @TempDir Path folder;

  @Test
  void anInlineFunctionIsTakenFromTheOldClassWithThoseNestedInIt() throws IOException {
    for (String name : List.of("demo/IoKt", "demo/IoKt$copy$1", "demo/OtherKt")) {
      write("old", name, Opcodes.V17, 1);
      write("new", name, Opcodes.V17, 2);
    }

    InlinedCode inlined = usedBy(INLINED_FROM_IO, "");
    inlined.writeOverrides(folder.resolve("overrides"));

    assertThat(inlined.changedClasses()).containsExactly("demo.IoKt", "demo.IoKt$copy$1");
    assertThat(folder.resolve("overrides/demo/IoKt.class"))
        .hasSameBinaryContentAs(folder.resolve("old/demo/IoKt.class"));
  }

  @Test
  void aConstantCountsOnlyIfTheSourceNamesItAlsoInAClassOfAFutureJava() throws IOException {
    write("old", "demo/Io", 999, 8192);
    write("new", "demo/Io", 999, 16);

    assertThat(usedBy(null, "copy(Io.BUFFER_COUNT)").changedClasses()).isEmpty();
    usedBy(null, "copy(Io.BUFFER/2)").writeOverrides(folder.resolve("overrides"));

    assertThat(
            new ClassFile(Files.readAllBytes(folder.resolve("overrides/demo/Io.class"))).fields())
        .containsEntry("BUFFER", new ClassFile.Field("I", Optional.of(8192)));
  }

  private InlinedCode usedBy(String sourceMap, String source) throws IOException {
    ClassWriter user = new ClassWriter(0);
    user.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "demo/Bench", null, "java/lang/Object", null);
    user.visitSource("Bench.kt", sourceMap);
    Path file = Files.writeString(folder.resolve("Bench.kt"), source);
    try (Classpath today = Classpath.of(List.of(folder.resolve("new")));
        Classpath old = Classpath.of(List.of(folder.resolve("old")))) {
      return new InlinedCode(today, old, List.of(new ClassFile(user.toByteArray())), List.of(file));
    }
  }

  private void write(String side, String name, int version, int buffer) throws IOException {
    ClassWriter type = new ClassWriter(0);
    type.visit(version, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
    type.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, "BUFFER", "I", null, buffer);
    FileUtils.writeByteArrayToFile(
        folder.resolve(side).resolve(name + ".class").toFile(), type.toByteArray());
  }
}
