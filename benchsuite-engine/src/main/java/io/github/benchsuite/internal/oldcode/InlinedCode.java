package io.github.benchsuite.internal.oldcode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.change.Classpath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The constants and inline functions that a compiler copied into today's benchmarks, where they
 * differ on the old side. As they are, those benchmarks would run the new code on both sides.
 */
final class InlinedCode {
  private static final Pattern BETWEEN_NAMES = Pattern.compile("\\P{javaJavaIdentifierPart}+");

  /** What a compiler must see in place of today's classes to copy the old code, by class. */
  private final Map<String, byte[]> overrides = new TreeMap<>();

  private final Set<String> inlinedClasses;
  private final Set<String> referencedClasses;
  private final Set<String> namesInSources;
  private boolean hasNew;

  /**
   * Compares the classes that differ between two sides.
   *
   * @param users today's classes that would run on both sides
   * @param sources files among which their sources are
   */
  InlinedCode(Classpath today, Classpath old, Collection<ClassFile> users, List<Path> sources)
      throws IOException {
    inlinedClasses = users.stream().flatMap(ClassFile::inlinedClasses).collect(toSet());
    referencedClasses = users.stream().flatMap(user -> user.references().stream()).collect(toSet());
    namesInSources = namesInSources(users, sources);
    for (String name : today.classNames()) {
      byte[] now = today.classBytes(name).orElseThrow();
      Optional<byte[]> then = old.classBytes(name);
      if (then.filter(bytes -> Arrays.equals(bytes, now)).isPresent()) {
        continue;
      }
      // A lambda or an object inside an inline function is a nested class, which is copied too.
      if (inlinedClasses.contains(name)
          || inlinedClasses.contains(name.replaceFirst("\\$.*", ""))) {
        then.ifPresentOrElse(bytes -> overrides.put(name, bytes), () -> hasNew = true);
      } else {
        Map<String, ClassFile.Field> oldFields =
            then.map(bytes -> new ClassFile(bytes).fields()).orElse(Map.of());
        restoreConstants(name, new ClassFile(now), oldFields);
      }
    }
  }

  /** Whether some of it is new, or was moved or renamed, so that nothing can take its place. */
  boolean hasNew() {
    return hasNew;
  }

  /** The classes, as users name them, that have an old version of some of it. */
  List<String> changedClasses() {
    return overrides.keySet().stream().map(name -> name.replace('/', '.')).toList();
  }

  void writeOverrides(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> override : overrides.entrySet()) {
      Path file = folder.resolve(override.getKey() + ".class");
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.write(file, override.getValue());
    }
  }

  /** Today's class with the old constants still has all that today's tests need to compile. */
  private void restoreConstants(String name, ClassFile now, Map<String, ClassFile.Field> then) {
    Map<String, ClassFile.Field> restored = new HashMap<>();
    for (Map.Entry<String, ClassFile.Field> field : now.fields().entrySet()) {
      if (field.getValue().constant().isPresent() && namesInSources.contains(field.getKey())) {
        ClassFile.Field old = then.get(field.getKey());
        if (old == null) {
          // A name such as SIZE may well be the benchmark's own, so the class must be used too.
          hasNew |=
              referencedClasses.contains(name)
                  || namesInSources.contains(name.replaceAll(".*[/$]", ""));
        } else if (!old.equals(field.getValue())) {
          restored.put(field.getKey(), old);
        }
      }
    }
    if (!restored.isEmpty()) {
      overrides.put(name, now.withFields(restored));
    }
  }

  /** A class file does not say which constants it holds, but its source must have named them. */
  private static Set<String> namesInSources(Collection<ClassFile> users, List<Path> sources)
      throws IOException {
    Set<String> sourceFiles = users.stream().map(ClassFile::sourceFile).collect(toSet());
    Set<String> names = new HashSet<>();
    for (Path file : sources) {
      if (sourceFiles.contains(String.valueOf(file.getFileName()))) {
        BETWEEN_NAMES
            .splitAsStream(new String(Files.readAllBytes(file), UTF_8))
            .forEach(names::add);
      }
    }
    return names;
  }
}
