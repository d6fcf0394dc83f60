package io.github.benchsuite.internal.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import io.github.benchsuite.internal.message.UserError;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a file of ours that has been through editors, merges and other releases. */
public final class ResultsFile {
  private static final long MAX_BYTES = 256L << 20;
  private static final String SAMPLES = "\"samples\": [";

  /** The file is there, but is not whole. The message names the file and the cause. */
  public static final class Damaged extends Exception {
    private static final long serialVersionUID = 1;

    private Damaged(String message) {
      super(message);
    }
  }

  private final String shownName;
  private final byte[] content;

  private ResultsFile(String shownName, byte[] content) {
    this.shownName = shownName;
    this.content = content;
  }

  /** Reads the file. One in a newer format is an error but is not damaged, so must be kept. */
  public static Results read(Path file, String shownName) throws Damaged {
    ResultsFile opened = open(file, shownName);
    Results results = opened.content(Results.class, Results.FORMAT);
    checkReferences(results, shownName);
    return results;
  }

  /**
   * Reads results without the samples of their rows. They are most of a file, so this is much
   * faster.
   */
  public static Results readWithoutSamples(Path file, String shownName) throws Damaged {
    ResultsFile opened = open(file, shownName);
    try {
      Results results =
          Json.MAPPER
              .readerFor(Results.class)
              .without(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              .readValue(withoutSamples(new String(opened.content, UTF_8)));
      if (results != null && results.format() == Results.FORMAT) {
        checkReferences(results, shownName);
        return results;
      }
    } catch (JsonProcessingException e) {
      // Reading all of it names the cause.
    }
    return read(file, shownName);
  }

  /** Samples are numbers in brackets, so they end at the last bracket before any other syntax. */
  private static String withoutSamples(String json) {
    StringBuilder rest = new StringBuilder();
    int done = 0;
    for (int at = json.indexOf(SAMPLES); at >= 0; at = json.indexOf(SAMPLES, done)) {
      int start = at + SAMPLES.length();
      rest.append(json, done, start);
      int brace = json.indexOf('}', start);
      int quote = json.indexOf('"', start);
      done = Math.max(start, json.lastIndexOf(']', quote < 0 ? brace : Math.min(brace, quote)));
    }
    return rest.append(json, done, json.length()).toString();
  }

  /** Reads any other file of ours. */
  public static <T> T read(Path file, String shownName, Class<T> type, int newestFormat)
      throws Damaged {
    return open(file, shownName).content(type, newestFormat);
  }

  /** Reads another tool's JSON array, and holds only one of its elements in memory at a time. */
  public static <T> void readEach(Path file, String shownName, Class<T> type, Consumer<T> action)
      throws Damaged, IOException {
    long size = checkedSize(file, shownName);
    ObjectReader reader =
        Json.MAPPER.readerFor(type).without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    int index = 0;
    try (JsonParser parser = reader.createParser(Files.newInputStream(file))) {
      if (parser.nextToken() == null) {
        throw new Damaged(shownName + " is empty.");
      }
      for (; parser.nextToken() != JsonToken.END_ARRAY; index++) {
        Optional.ofNullable(reader.<T>readValue(parser)).ifPresent(action);
      }
      if (parser.nextToken() != null) {
        throw new Damaged(
            shownName
                + ":"
                + parser.currentLocation().getLineNr()
                + ": more follows the end of the JSON.");
      }
    } catch (JsonMappingException e) {
      e.prependPath(type, index);
      throw new Damaged(
          shownName
              + (e.getCause() instanceof IOException cause ? badSyntax(cause, size) : misfit(e))
              + ".");
    } catch (JsonProcessingException | CharConversionException e) {
      throw new Damaged(shownName + badSyntax(e, size) + ".");
    }
  }

  private static ResultsFile open(Path file, String shownName) {
    try {
      checkedSize(file, shownName);
      return new ResultsFile(shownName, Files.readAllBytes(file));
    } catch (IOException e) {
      throw new UserError("read " + shownName, e);
    }
  }

  private static long checkedSize(Path file, String shownName) throws IOException {
    long size = Files.size(file);
    if (size > MAX_BYTES) {
      throw new UserError(shownName + " is over the limit of 256 MiB. Is it the right file?");
    }
    return size;
  }

  /** For the records' constructors: the field is there, and nothing in it is null. */
  static void requireAll(Collection<?> values, String field) {
    requireNonNull(values, field).forEach(value -> requireNonNull(value, field));
  }

  private <T> T content(Class<T> type, int newestFormat) throws Damaged {
    JsonNode tree = tree();
    int format = tree.path("format").asInt();
    if (format > newestFormat) {
      throw new UserError(
          shownName
              + " has format "
              + format
              + ", and this benchsuite reads up to format "
              + newestFormat
              + ". Use a newer version of the plugin.");
    }
    if (format < 1) {
      throw damaged(" has no \"format\", so benchsuite did not write it");
    }
    return bind(tree, type);
  }

  private <T> T bind(JsonNode tree, Class<T> type) throws Damaged {
    try {
      return Json.MAPPER.treeToValue(tree, type);
    } catch (JsonProcessingException e) {
      throw damaged(misfit(e));
    }
  }

  private JsonNode tree() throws Damaged {
    try {
      JsonNode tree = Json.MAPPER.readTree(content);
      if (tree.isMissingNode()) {
        throw damaged(" is empty");
      }
      return tree;
    } catch (IOException e) {
      List<String> lines = new String(content, UTF_8).lines().toList();
      for (int i = 0; i < lines.size(); i++) {
        if (lines.get(i).matches("(<{7}|={7}|>{7}).*")) {
          throw damaged(":" + (i + 1) + ": there is an unresolved merge conflict");
        }
      }
      throw damaged(badSyntax(e, content.length));
    }
  }

  /** Continues the name of a file that is no JSON. */
  private static String badSyntax(IOException e, long fileSize) {
    if (!(e instanceof JsonProcessingException syntax) || syntax.getLocation() == null) {
      return " is not valid JSON: " + e.getMessage();
    }
    JsonLocation place = syntax.getLocation();
    return e instanceof JsonEOFException || place.getByteOffset() >= fileSize - 1
        ? " is truncated: it ends at line " + place.getLineNr() + ", before the JSON does"
        : ":" + place.getLineNr() + ": this is not valid JSON: " + syntax.getOriginalMessage();
  }

  /**
   * Continues the name of what could not be bound. The records name a field that they lack in a
   * NullPointerException.
   */
  public static String misfit(JsonProcessingException e) {
    StringBuilder path = new StringBuilder();
    if (e instanceof JsonMappingException mapping) {
      for (JsonMappingException.Reference step : mapping.getPath()) {
        path.append(step.getIndex() >= 0 ? "[" + step.getIndex() + "]" : "." + step.getFieldName());
      }
    }
    String place = path.isEmpty() ? "" : " at " + path.toString().replaceFirst("^\\.", "");
    return e.getCause() instanceof NullPointerException missing
        ? " lacks \"" + missing.getMessage() + "\"" + place
        : " has a value of the wrong kind" + place;
  }

  /** A merge that git finished without a conflict can still leave these. */
  public static void checkReferences(Results results, String shownName) throws Damaged {
    Set<String> runs = results.runs().stream().map(Run::id).collect(toSet());
    Set<String> ids = new HashSet<>();
    for (Row row : results.results()) {
      if (!ids.add(row.benchmarkId())) {
        throw new Damaged(shownName + " has the row " + row.benchmarkId() + " twice.");
      }
      if (!runs.contains(row.runId())) {
        throw new Damaged(
            shownName
                + " lacks the run "
                + row.runId()
                + ", which measured "
                + row.benchmarkId()
                + ".");
      }
    }
  }

  private Damaged damaged(String cause) {
    return new Damaged(shownName + cause + ".");
  }
}
