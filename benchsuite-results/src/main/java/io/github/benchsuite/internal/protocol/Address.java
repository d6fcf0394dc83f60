package io.github.benchsuite.internal.protocol;

import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** The names that the server knows things by, and the paths that they make. */
public final class Address {
  public static final String API = "/api/v1";

  /** It needs no escaping, in a URL or as the name of a folder. */
  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,199}");

  private static final Pattern ARTIFACT = Pattern.compile("\\w{1,50}/[\\w@=-][\\w@=.-]{0,249}");

  private static final Pattern SUB_PATH = Pattern.compile("(/[\\w~-][\\w.~-]*)*+");

  private Address() {}

  /** Whether a server can live under a path, such as {@code /tools/bench}. It may be empty. */
  public static boolean isSubPath(String text) {
    return SUB_PATH.matcher(text).matches();
  }

  public static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }

  /** Whether it is a folder and a file in it, such as {@code logs/sort.log}. */
  public static boolean isArtifact(String text) {
    return ARTIFACT.matcher(text).matches();
  }

  /** The text itself if it is a name, and otherwise one that stands for it. */
  public static String nameFor(String text) {
    if (isName(text)) {
      return text;
    }
    String readable = text.replaceAll("\\W+", "-").replaceFirst("^-", "");
    return String.format(Locale.ROOT, "%.100s_%.16s", readable, DigestUtils.sha256Hex(text));
  }

  /** This and the next are those of pages. The API has the same under {@link #API}. */
  public static String ofBenchmark(String slug) {
    return "/benchmarks/" + nameFor(slug);
  }

  public static String ofRun(String slug, String run) {
    return ofBenchmark(slug) + "/runs/" + nameFor(run);
  }

  public static String ofPart(String slug, String part) {
    return API + ofBenchmark(slug) + "/parts/" + nameFor(part);
  }

  public static String ofArtifact(String slug, ArtifactInfo artifact) {
    return ofPart(slug, artifact.part()) + "/artifacts/" + artifact.name();
  }
}
