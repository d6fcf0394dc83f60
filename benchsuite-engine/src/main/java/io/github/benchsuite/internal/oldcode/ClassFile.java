package io.github.benchsuite.internal.oldcode;

import io.github.benchsuite.internal.change.Classpath;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Opcodes;

/** What a compiled class says of its origin, and of the code that compilers copy out of it. */
final class ClassFile {
  /** A field's type, and its value if it is a constant, which compilers copy into its users. */
  record Field(String descriptor, Optional<Object> constant) {}

  private static final int VERSION_OFFSET = 4;
  private static final int CLASS_TAG = 7;

  /**
   * In a source map (JSR 45), "+ id file" is followed by a line that Kotlin fills with the class.
   */
  private static final Pattern MAPPED_CLASS = Pattern.compile("(?m)^\\+ \\d+ .*\\R(.+)$");

  private final ClassReader reader;
  private final Map<String, Field> fields = new HashMap<>();
  private String sourceFile = "";
  private String sourceMap = "";

  ClassFile(byte[] bytes) {
    // ASM refuses a version that it does not know, though the parts that are read here never
    // change.
    ByteBuffer readable = ByteBuffer.wrap(bytes.clone());
    readable.putInt(VERSION_OFFSET, Math.min(readable.getChar(VERSION_OFFSET + 2), Opcodes.V17));
    reader = new ClassReader(readable.array());
    reader.accept(
        new ClassVisitor(Opcodes.ASM9) {
          @Override
          public void visitSource(@Nullable String source, @Nullable String debug) {
            sourceFile = source == null ? "" : source;
            sourceMap = debug == null ? "" : debug;
          }

          @Override
          public @Nullable FieldVisitor visitField(
              int access, String name, String type, String signature, @Nullable Object value) {
            if ((access & Opcodes.ACC_PRIVATE) == 0) {
              fields.put(name, new Field(type, Optional.ofNullable(value)));
            }
            return null;
          }
        },
        ClassReader.SKIP_CODE);
  }

  /** Returns some classes of a classpath, with all others there that they lead to. */
  static Map<String, ClassFile> reachedFrom(Collection<String> names, Classpath classpath)
      throws IOException {
    Map<String, ClassFile> reached = new HashMap<>();
    Deque<String> open = new ArrayDeque<>(names);
    while (!open.isEmpty()) {
      String name = open.pop();
      if (!reached.containsKey(name) && classpath.hasClass(name)) {
        ClassFile type = new ClassFile(classpath.classBytes(name).orElseThrow());
        reached.put(name, type);
        open.addAll(type.references());
      }
    }
    return reached;
  }

  /** The name of its source file, without a folder. Without debug information, it is a guess. */
  String sourceFile() {
    return sourceFile.isEmpty()
        ? reader.getClassName().replaceAll(".*/|\\$.*", "") + ".java"
        : sourceFile;
  }

  /** The fields that other classes can see, by name. */
  Map<String, Field> fields() {
    return fields;
  }

  /** The internal names of the classes that it refers to. */
  Set<String> references() {
    Set<String> names = new HashSet<>(inlinedClasses().toList());
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int item = 1; item < reader.getItemCount(); item++) {
      int offset = reader.getItem(item);
      if (offset > 0 && reader.readByte(offset - 1) == CLASS_TAG) {
        names.add(reader.readUTF8(offset, buffer));
      }
    }
    return names;
  }

  /** The internal names of the classes whose functions the compiler inlined into this one. */
  Stream<String> inlinedClasses() {
    return MAPPED_CLASS.matcher(sourceMap).results().map(match -> match.group(1));
  }

  /** Returns the class with other types and values for some fields, for a compiler to read. */
  byte[] withFields(Map<String, Field> replaced) {
    ClassWriter writer = new ClassWriter(0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public FieldVisitor visitField(
              int access, String name, String type, String signature, @Nullable Object value) {
            Field field = replaced.getOrDefault(name, new Field(type, Optional.ofNullable(value)));
            return super.visitField(
                access, name, field.descriptor(), signature, field.constant().orElse(null));
          }
        },
        0);
    return writer.toByteArray();
  }
}
