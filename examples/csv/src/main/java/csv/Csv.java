package csv;

import java.util.Arrays;
import java.util.List;

public class Csv {
  public static List<String> fields(String line) {
    return Arrays.stream(line.split(",", -1)).map(String::strip).toList();
  }
}
