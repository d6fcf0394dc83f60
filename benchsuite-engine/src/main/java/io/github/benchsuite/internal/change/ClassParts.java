package io.github.benchsuite.internal.change;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.codec.digest.DigestUtils;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A digest of each part of a class, without what cannot affect a run: line numbers, the names of
 * locals and of the source, the order of methods, and attributes that the JVM ignores. Each part is
 * written with a constant pool of its own, so the order of the class's pool makes no difference.
 *
 * @param header its version, modifiers, supertypes, annotations and member classes
 * @param declarations by signature, each method's modifiers, annotations and parameters
 * @param bodies by signature, each method's code
 */
record ClassParts(
    String header, String fields, Map<String, String> declarations, Map<String, String> bodies) {
  /** Kotlin repeats its line numbers in this annotation. */
  private static final String KOTLINS_LINES = "Lkotlin/jvm/internal/SourceDebugExtension;";

  /** Takes a class apart, which leaves it unusable. */
  static ClassParts of(ClassNode type) {
    Map<String, String> declarations = new HashMap<>();
    Map<String, String> bodies = new HashMap<>();
    for (MethodNode method : type.methods) {
      stripDebugInfo(method);
      bodies.put(ParsedClasses.signatureOf(method), digestOfMembers(method::accept));
      method.instructions.clear();
      declarations.put(ParsedClasses.signatureOf(method), digestOfMembers(method::accept));
    }
    List<FieldNode> fields = new ArrayList<>(type.fields);
    for (FieldNode field : fields) {
      field.access &= ~Opcodes.ACC_DEPRECATED;
      field.attrs = null;
    }
    stripToHeader(type);
    return new ClassParts(
        digest(type::accept),
        digestOfMembers(writer -> fields.forEach(field -> field.accept(writer))),
        declarations,
        bodies);
  }

  private static void stripDebugInfo(MethodNode method) {
    method.access &= ~Opcodes.ACC_DEPRECATED;
    method.attrs = null;
    method.localVariables = null;
    for (AbstractInsnNode instruction : method.instructions.toArray()) {
      if (instruction instanceof LineNumberNode) {
        method.instructions.remove(instruction);
      }
    }
  }

  private static void stripToHeader(ClassNode type) {
    type.access &= ~Opcodes.ACC_DEPRECATED;
    type.attrs = null;
    type.sourceFile = null;
    type.sourceDebug = null;
    type.methods.clear();
    type.fields.clear();
    // These two also list each anonymous class, and each nested class that the code mentions.
    type.nestMembers = null;
    type.innerClasses.removeIf(
        inner -> !type.name.equals(inner.name) && !type.name.equals(inner.outerName));
    type.innerClasses.sort(Comparator.comparing(inner -> inner.name));
    if (type.invisibleAnnotations != null) {
      type.invisibleAnnotations.removeIf(annotation -> annotation.desc.equals(KOTLINS_LINES));
    }
  }

  private static String digestOfMembers(Consumer<ClassVisitor> members) {
    return digest(
        writer -> {
          writer.visit(Opcodes.V17, 0, "Part", null, null, null);
          members.accept(writer);
        });
  }

  private static String digest(Consumer<ClassVisitor> part) {
    ClassWriter writer = new ClassWriter(0);
    part.accept(writer);
    return DigestUtils.sha256Hex(writer.toByteArray());
  }
}
