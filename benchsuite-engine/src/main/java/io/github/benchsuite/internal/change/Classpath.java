package io.github.benchsuite.internal.change;

import static java.util.stream.Collectors.toSet;

import io.github.benchsuite.internal.host.ClasspathEntry;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;

/** The classes and resources of some folders and jars. Classes have their internal names. */
public final class Classpath implements Closeable {
  static final String CLASS_SUFFIX = ".class";

  /** One file of a name, in the jar or folder that holds it. */
  record Copy(Path root, IOSupplier<InputStream> content) {
    byte[] bytes() throws IOException {
      try (InputStream in = content.get()) {
        return in.readAllBytes();
      }
    }
  }

  private final Runtime.Version jdk;
  private final boolean followsManifests;
  private final Set<Path> roots = new LinkedHashSet<>();
  private final List<JarFile> jars = new ArrayList<>();
  private final Map<String, List<Copy>> files = new HashMap<>();

  private Classpath(List<Path> entries, Runtime.Version jdk, boolean followsManifests)
      throws IOException {
    this.jdk = jdk;
    this.followsManifests = followsManifests;
    try {
      for (Path entry : entries) {
        add(entry);
      }
    } catch (IOException | RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Returns what these entries themselves hold. */
  public static Classpath of(List<Path> entries) throws IOException {
    return new Classpath(entries, JarFile.baseVersion(), false);
  }

  /**
   * Returns what a JVM finds there: with its own version of a multi-release jar, and with the jars
   * that a manifest's {@code Class-Path} names.
   */
  public static Classpath asResolvedBy(Runtime.Version jdk, List<Path> entries) throws IOException {
    return new Classpath(entries, jdk, true);
  }

  public Set<String> classNames() {
    return files.keySet().stream().flatMap(file -> classIn(file).stream()).collect(toSet());
  }

  public boolean hasClass(String name) {
    return files.containsKey(name + CLASS_SUFFIX);
  }

  /** Returns the class that a JVM would load: the first of its name. */
  public Optional<byte[]> classBytes(String name) throws IOException {
    return hasClass(name)
        ? Optional.of(copiesOf(name + CLASS_SUFFIX).get(0).bytes())
        : Optional.empty();
  }

  /** Returns the class that a file of this name holds. The JVM loads no class with a dot in it. */
  static Optional<String> classIn(String file) {
    return Optional.of(file)
        .filter(name -> name.endsWith(CLASS_SUFFIX))
        .map(name -> name.substring(0, name.length() - CLASS_SUFFIX.length()))
        .filter(name -> !name.contains("."));
  }

  Set<Path> roots() {
    return roots;
  }

  Set<String> fileNames() {
    return files.keySet();
  }

  /** Returns all files of a name, in the order of the classpath. */
  List<Copy> copiesOf(String file) {
    return files.getOrDefault(file, List.of());
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(jars.toArray(Closeable[]::new));
  }

  private void add(Path root) throws IOException {
    if (!roots.add(root.toAbsolutePath().normalize())) {
      return;
    }
    if (Files.isRegularFile(root)) {
      addJar(root);
      return;
    }
    for (Path file : new ClasspathEntry(root).files()) {
      String name = FilenameUtils.separatorsToUnix(root.relativize(file).toString());
      add(name, new Copy(root, () -> Files.newInputStream(file)));
    }
  }

  private void addJar(Path file) throws IOException {
    JarFile jar;
    try {
      jar = new JarFile(file.toFile(), false, ZipFile.OPEN_READ, jdk);
    } catch (ZipException passedOverByTheJvmToo) {
      return;
    }
    jars.add(jar);
    jar.versionedStream()
        .filter(entry -> !entry.isDirectory())
        .forEach(entry -> add(entry.getName(), new Copy(file, () -> jar.getInputStream(entry))));
    if (followsManifests) {
      for (Path other : namedInManifest(jar, file)) {
        add(other);
      }
    }
  }

  private void add(String name, Copy copy) {
    files.computeIfAbsent(name, any -> new ArrayList<>(1)).add(copy);
  }

  private static List<Path> namedInManifest(JarFile jar, Path file) throws IOException {
    String line =
        Optional.ofNullable(jar.getManifest())
            .map(Manifest::getMainAttributes)
            .map(attributes -> attributes.getValue(Attributes.Name.CLASS_PATH))
            .orElse("");
    List<Path> named = new ArrayList<>();
    for (Object reference : Collections.list(new StringTokenizer(line))) {
      try {
        URI address = file.toRealPath().toUri().resolve(reference.toString());
        if ("file".equalsIgnoreCase(address.getScheme())) {
          named.add(Path.of(address));
        }
      } catch (IllegalArgumentException e) {
        throw new IOException("The manifest of " + file + " names \"" + reference + "\"", e);
      }
    }
    return named.stream().filter(Files::exists).toList();
  }
}
