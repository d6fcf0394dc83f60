package io.github.benchsuite.internal.message;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class PasswordsTest {
  /** The password stands between the angle brackets. */
  static final List<String> FORMS =
      """
      jdbc:postgresql://db/x?user=u&password=<pw>&ssl=true
      jdbc:mysql://db/x?PASSWORD=<a;b#c&d>
      jdbc:sqlserver://db:1433;user=u@corp;password=<two words>;encrypt=true
      jdbc:sqlserver://db;password={<a;b=}}c>};encrypt=true
      jdbc:h2:mem:x;PASSWORD=<a&b=c>
      jdbc:oracle:thin:scott/<tiger>@db:1521:x
      Password=<two words>;User Id=u
      Server=db;Pwd="<a;b>";Port=1
      AccountName=a;AccountKey=<YWJj+/==>;Suffix=x
      host=db password=<abc> port=1
      host=db password = '<it\\'s mine>' port=1
      postgres://ann:<p@ss:w0rd>@db:5432/x?mail=a@b
      redis://:<123456>@cache
      s3://id:<a/b+c>@bucket/x
      mongodb+srv://ann:<p%40ss>@a.example,b.example/x
      https://<ghp_0123456789abcdefghij>@git.example/x
      https://api.example/x?token=<opensesame>&page=2
      https://blob.example/x?sv=1&sig=<0123456789abcdefghij%3D>
      to=db%3Fpassword%3D<p%2540ss>%26ssl%3Dtrue
      to=postgres%3A%2F%2Fann%3A<abc>%40db
      Authorization: Bearer <abc>
      {Authorization=[Basic <YW5uOmFiYw==>]}
      Bearer <opensesame>
      sent Bearer <eyJ0.eyJ1.x-y_z> twice
      X-Api-Key: <abcd1234>
      {"user": "ann", "password": "<a \\"b>"}
      -Ddb.password=<abc> -Xmx1g
      -Durl=jdbc:h2:mem;password=<abc> -Xmx1g
      url = "db?password=<abc>"
      db?password=<${PW:-abc}>
      db?password=<пароль>
      db?password=<true-love>
      """
          .lines()
          .toList();

  @ParameterizedTest
  @FieldSource("FORMS")
  void aPasswordIsHiddenAndTheRestStays(String form) {
    String hidden = form.replaceAll("<.*>", "***");

    assertThat(Passwords.hide(form.replaceAll("[<>]", ""))).isEqualTo(hidden);
    assertThat(Passwords.hide("a\r\n" + form.replaceAll("[<>]", "") + "\r\nb"))
        .isEqualTo("a\r\n" + hidden + "\r\nb");
    assertThat(Passwords.in(hidden)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:postgresql://db:5432/x?user=ann@corp&ssl=true",
        "ssh://git@host/x",
        "http://[::1]:80/a@b",
        "http://host:8080/@ann",
        "Http:get@url=http://host:8080@size10",
        "Http:get@url=http://host:8080@verb=get",
        "Lexer:next@token=IDENTIFIER@size1000000",
        "Db:open@usePassword=true@size10",
        "/get?key=user1234&bypass=enabled&pass=2&maxToken=100",
        "db?password=&user=ann",
        "db?password=${PW}&user=ann",
        "postgres://${USER:-ann}:${env.PW}@db",
        "select 1 from users where password = ?",
        "passwordLength=12 secrets=many",
        "Authorization: denied, use Bearer authentication",
        "bearer header",
        "Bearer token expired",
        "Q:run@url=http://localhost:8080@sf0.1 failed, as did Q:run@url=http://localhost:8080@n100.",
        "Invalid password: too short"
      })
  void anInnocentValueStays(String text) {
    assertThat(Passwords.hide(text)).isEqualTo(text);
  }

  @Test
  void labelsThatDifferOnlyInAPasswordAreNumberedWhateverItIs() {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      List<String> labels =
          Stream.of("a://u:%s@x", "a://u:%s@y", "plain", "a://u:%s@x")
              .map(form -> form.replace("%s", Long.toString(random.nextLong(1L << 62), 36)))
              .toList();

      assertThat(labels.stream().map(label -> Passwords.hideAmong("url", label, labels.stream())))
          .containsExactly("a://u:***@x", "a://u:***@y", "plain", "a://u:***@x#2");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"password=\"", "password={", ";password=a", "a://u:", "Bearer ", "pwd%3D"})
  void aLongValueOverflowsNoStack(String start) {
    assertThat(Passwords.hide(start + "a1\\\\}}".repeat(20_000) + " end"))
        .startsWith(start.substring(0, 3));
  }
}
