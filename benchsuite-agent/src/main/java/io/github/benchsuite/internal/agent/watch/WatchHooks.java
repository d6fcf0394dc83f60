package io.github.benchsuite.internal.agent.watch;

import java.io.File;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** What rewritten code calls as one of its methods is entered. */
public final class WatchHooks {
  static final String NAME = WatchHooks.class.getName().replace('.', '/');

  private WatchHooks() {}

  public static void entered(String method) {
    Watch.current().entered.add(method);
  }

  public static void reflected(@Nullable Class<?> type) {
    if (type != null) {
      Watch.current().reflect(type);
    }
  }

  public static void file(File file) {
    Watch.current().files.access(file);
  }

  public static void path(Path path) {
    Watch.current().files.access(new File(path.toString()));
  }

  public static void zipEntry(ZipFile jar, @Nullable String name) {
    if (name != null) {
      Watch.current().files.access(jar, name);
    }
  }

  public static void zipListing(ZipFile jar) {
    Watch.current().files.access(jar, FileLookups.WHOLE_ROOT);
  }

  public static void manifest() {
    Watch.current().files.accessManifest();
  }

  public static void nativeLibrary(@Nullable Class<?> caller) {
    Watch.current().loadLibrary(caller);
  }
}
