package io.github.benchsuite.internal.agent.watch;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;
import java.util.zip.ZipFile;

/**
 * Notes which of the watched files are looked up, whether or not they exist. It sees each access to
 * a file or to a jar's entry, so it makes no difference whether code asks its class loader or finds
 * its own way.
 */
final class FileLookups {
  /** The name for a jar or folder of the classpath as a whole, as when it is scanned. */
  static final String WHOLE_ROOT = "";

  /** A multi-release jar has its entries below this, in a folder for each JDK. */
  private static final String VERSIONS = "META-INF/versions/";

  private final Set<Path> roots = new HashSet<>();
  private final Set<String> watched = new HashSet<>(Set.of(WHOLE_ROOT));
  private final Set<String> lookedUp = ConcurrentHashMap.newKeySet();

  FileLookups(Set<String> rootPaths, Set<String> files) {
    for (String root : rootPaths) {
      roots.add(Path.of(root));
    }
    for (String file : files) {
      for (int end = file.length(); end > 0; end = file.lastIndexOf('/', end - 1)) {
        watched.add(file.substring(0, end));
      }
    }
  }

  List<String> lookedUp() {
    return List.copyOf(lookedUp);
  }

  void access(File file) {
    Path path = absolute(file);
    for (Path root = path; root != null; root = root.getParent()) {
      if (roots.contains(root)) {
        String name = root.relativize(path).toString().replace(File.separatorChar, '/');
        note(name, name.equals(WHOLE_ROOT));
      }
    }
  }

  void access(ZipFile jar, String entry) {
    int start = entry.startsWith(VERSIONS) ? entry.indexOf('/', VERSIONS.length()) + 1 : 0;
    String name =
        entry.substring(start, Math.max(start, entry.length() - (entry.endsWith("/") ? 1 : 0)));
    if (watched.contains(name) && roots.contains(absolute(new File(jar.getName())))) {
      note(name, false);
    }
  }

  void accessManifest() {
    note(JarFile.MANIFEST_NAME, true);
  }

  /**
   * Notes a lookup, unless the JDK made it for its own ends.
   *
   * @param partOfOpening whether the JDK does the same whenever it opens a jar or a folder
   */
  private void note(String name, boolean partOfOpening) {
    if (!watched.contains(name) || lookedUp.contains(name)) {
      return;
    }
    for (StackTraceElement caller : new Throwable().getStackTrace()) {
      if (caller.getModuleName() != null) {
        if (isLoading(caller.getMethodName()) || (partOfOpening && opens(caller.getClassName()))) {
          return;
        }
      } else if (!caller.getClassName().startsWith(FileLookups.class.getPackageName())) {
        break;
      }
    }
    lookedUp.add(name);
  }

  /** Whether a method of the JDK loads a class from the classpath, or a jar's manifest. */
  private static boolean isLoading(String method) {
    return method.equals("findClassOnClassPathOrNull") || method.equals("getManEntry");
  }

  private static boolean opens(String jdkClass) {
    return jdkClass.startsWith("jdk.internal.loader.")
        || jdkClass.startsWith("sun.net.www.protocol.jar.")
        || jdkClass.startsWith("java.util.zip.ZipFile");
  }

  private static Path absolute(File file) {
    try {
      return Path.of(file.getPath()).toAbsolutePath().normalize();
    } catch (InvalidPathException namesNoFile) {
      return Path.of("");
    }
  }
}
