package io.github.benchsuite.internal.oldcode;

import io.github.benchsuite.internal.host.ClasspathEntry;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** The class files of some folders and jars, by internal name. The first of a name counts. */
final class Classes implements Closeable {
  private static final String SUFFIX = ".class";

  private final List<FileSystem> jars = new ArrayList<>();
  private final Map<String, Path> files = new HashMap<>();

  Classes(List<Path> classpath) throws IOException {
    for (Path entry : classpath) {
      Path root = entry;
      if (Files.isRegularFile(entry) && entry.toString().endsWith(".jar")) {
        jars.add(FileSystems.newFileSystem(entry));
        root = jars.get(jars.size() - 1).getPath("/");
      }
      for (Path file : new ClasspathEntry(root).files()) {
        String path = FilenameUtils.separatorsToUnix(root.relativize(file).toString());
        if (path.endsWith(SUFFIX)) {
          files.putIfAbsent(FilenameUtils.removeExtension(path), file);
        }
      }
    }
  }

  Set<String> names() {
    return files.keySet();
  }

  Optional<byte[]> bytes(String name) throws IOException {
    Path file = files.get(name);
    return file == null ? Optional.empty() : Optional.of(Files.readAllBytes(file));
  }

  /** Returns some of these classes, with all of these that they lead to. */
  Map<String, ClassFile> reachedFrom(Collection<String> names) throws IOException {
    Map<String, ClassFile> reached = new HashMap<>();
    Deque<String> open = new ArrayDeque<>(names);
    while (!open.isEmpty()) {
      String name = open.pop();
      if (!reached.containsKey(name) && files.containsKey(name)) {
        ClassFile type = new ClassFile(bytes(name).orElseThrow());
        reached.put(name, type);
        open.addAll(type.references());
      }
    }
    return reached;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(jars.toArray(Closeable[]::new));
  }
}
