package versions;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.benchsuite.BenchResult;
import io.github.benchsuite.Bencher;
import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;

/** Reports minor versions, and 0 for a library that is absent. */
public class VersionsBench implements Bencher {
  @Override
  public String id() {
    return "versions";
  }

  @Override
  public BenchResult run() throws IOException {
    Properties own = new Properties();
    try (InputStream release =
        ClassLoader.getSystemResourceAsStream(
            "META-INF/maven/org.apache.commons/commons-text/pom.properties")) {
      if (release != null) {
        own.load(release);
      }
    }
    return BenchResult.of("databind", new ObjectMapper().version().getMinorVersion())
        .lowerIsBetter("databind")
        .with("core", new JsonFactory().version().getMinorVersion())
        .lowerIsBetter("core")
        .with("own", Integer.parseInt(own.getProperty("version", "0.0").split("\\.", -1)[1]))
        .lowerIsBetter("own");
  }
}
