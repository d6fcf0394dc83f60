package io.github.benchsuite.internal.oldcode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.benchsuite.internal.change.Classpath;
import io.github.benchsuite.internal.files.Folders;
import io.github.benchsuite.internal.host.ClasspathEntry;
import io.github.benchsuite.internal.host.Code;
import io.github.benchsuite.internal.host.ProjectCopy;
import io.github.benchsuite.internal.message.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/**
 * Classes that were put together for one goal. They lie beside its reports, since the build's own
 * folders of classes are the user's. Each set has a name, and replaces an earlier one of that name.
 */
public record StagedClasses(Path outputDirectory) {
  private static final long LARGEST_FILTERED = 16L << 20;

  /** Removes what earlier goals staged. */
  public void clear() {
    Folders.remove(root());
  }

  /** Returns code with its entries taken out of the folder in which it was built. */
  Code keep(String name, Code built, ProjectCopy project) {
    Path builtIn = project.folder();
    Path folder = emptyFolder(name);
    List<Path> classpath = new ArrayList<>();
    try {
      for (Path entry : built.classpath()) {
        if (entry.startsWith(builtIn)) {
          Path copy = folder.resolve(builtIn.relativize(entry));
          if (!classpath.contains(copy)) {
            new ClasspathEntry(entry).copyTo(copy);
          }
          if (Files.isDirectory(copy)) {
            pointAtTheOriginal(copy, project);
          }
          classpath.add(copy);
        } else {
          classpath.add(entry);
        }
      }
    } catch (IOException e) {
      throw new UserError("copy classes into " + folder, e);
    }
    return Code.of(classpath);
  }

  /** Returns a copy of a folder, with other classes in place of its own, except for some. */
  Path overlay(String name, Path base, Classpath others, Set<String> except) throws IOException {
    Path folder = emptyFolder(name);
    new ClasspathEntry(base).copyTo(folder);
    for (String type : others.classNames()) {
      if (!except.contains(type)) {
        FileUtils.writeByteArrayToFile(
            folder.resolve(type + ".class").toFile(), others.classBytes(type).orElseThrow());
      }
    }
    return folder;
  }

  /** A filtered resource may name a folder of the project, and the copy is about to be removed. */
  private static void pointAtTheOriginal(Path classes, ProjectCopy copy) throws IOException {
    String temporary = asBytes(copy.folder());
    for (Path file : new ClasspathEntry(classes).files()) {
      if (!file.toString().endsWith(".class") && Files.size(file) <= LARGEST_FILTERED) {
        String bytes = Files.readString(file, ISO_8859_1);
        if (bytes.contains(temporary)) {
          Files.writeString(file, bytes.replace(temporary, asBytes(copy.original())), ISO_8859_1);
        }
      }
    }
  }

  private static String asBytes(Path path) {
    return new String(path.toString().getBytes(UTF_8), ISO_8859_1);
  }

  private Path emptyFolder(String name) {
    Path folder = root().resolve(name);
    Folders.remove(folder);
    return folder;
  }

  private Path root() {
    return outputDirectory.resolve(".benchsuite-classes");
  }
}
