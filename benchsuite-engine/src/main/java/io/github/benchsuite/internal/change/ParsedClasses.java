package io.github.benchsuite.internal.change;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The classes of one side, each parsed when it is first needed, and what they inherit. */
final class ParsedClasses {
  /** The methods of {@code Object} that a class can override. */
  private static final Set<String> OBJECTS_METHODS =
      Set.of(
          "toString()Ljava/lang/String;",
          "hashCode()I",
          "equals(Ljava/lang/Object;)Z",
          "clone()Ljava/lang/Object;",
          "finalize()V");

  /** The JDK's types that declare no methods besides those. */
  private static final Set<String> PLAIN_SUPERTYPES =
      Set.of(
          "java/lang/Object",
          "java/lang/Cloneable",
          "java/io/Serializable",
          "java/util/RandomAccess");

  private final Classpath classpath;
  private final Map<String, Optional<ClassNode>> parsed = new HashMap<>();
  private final Map<ClassNode, List<ClassNode>> lineages = new HashMap<>();

  ParsedClasses(Classpath classpath) {
    this.classpath = classpath;
  }

  Classpath classpath() {
    return classpath;
  }

  /** Returns a class, unless the classpath lacks it or it cannot be read. */
  Optional<ClassNode> get(String name) {
    return parsed.computeIfAbsent(name, this::parse);
  }

  /** Returns the names of all of a class's supertypes, as far as the classpath tells them. */
  Set<String> supertypesOf(ClassNode type) {
    Set<String> all = new LinkedHashSet<>();
    Deque<ClassNode> open = new ArrayDeque<>(Set.of(type));
    while (!open.isEmpty()) {
      ClassNode next = open.pop();
      Stream.concat(Stream.ofNullable(next.superName), next.interfaces.stream())
          .filter(all::add)
          .forEach(name -> get(name).ifPresent(open::add));
    }
    return all;
  }

  /** Returns a class with those of its supertypes that are on the classpath. */
  List<ClassNode> lineageOf(ClassNode type) {
    return lineages.computeIfAbsent(
        type,
        any ->
            Stream.concat(
                    Stream.of(type),
                    supertypesOf(type).stream().flatMap(name -> get(name).stream()))
                .toList());
  }

  /**
   * Whether the JDK may call a method on an object that has these supertypes. The fork's JDK may
   * differ from this one, so any of its types is taken to declare any method.
   */
  boolean mayBeCallback(MethodNode method, Set<String> supertypes) {
    return (method.access & Opcodes.ACC_STATIC) == 0
        && (method.access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0
        && !method.name.startsWith("<")
        && (OBJECTS_METHODS.contains(signatureOf(method))
            || supertypes.stream()
                .anyMatch(name -> !PLAIN_SUPERTYPES.contains(name) && get(name).isEmpty()));
  }

  /** Whether a method of a class may override another. */
  boolean mayOverride(ClassNode type, MethodNode method) {
    if ((method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) != 0
        || method.name.startsWith("<")) {
      return false;
    }
    return mayBeCallback(method, supertypesOf(type))
        || lineageOf(type).stream()
            .skip(1)
            .flatMap(supertype -> supertype.methods.stream())
            .anyMatch(inherited -> signatureOf(inherited).equals(signatureOf(method)));
  }

  /** Returns a method's name and descriptor, such as {@code parse(I)V}. */
  static String signatureOf(MethodNode method) {
    return method.name + method.desc;
  }

  /** Returns a class file as a tree. It is empty if the file is damaged, or of a newer Java. */
  static Optional<ClassNode> read(byte[] bytes, int options) {
    try {
      ClassNode type = new ClassNode();
      new ClassReader(bytes).accept(type, options | ClassReader.SKIP_FRAMES);
      return Optional.of(type);
    } catch (RuntimeException unreadable) {
      return Optional.empty();
    }
  }

  private Optional<ClassNode> parse(String name) {
    try {
      return classpath.classBytes(name).flatMap(bytes -> read(bytes, ClassReader.SKIP_DEBUG));
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }
}
