#include "storage/assistant/apikey.h"
#include "storage/assistant/chatclient.h"
#include "tests/support/testing.h"

namespace secondturn {

/** Nothing here is contacted: these are the functions that decide. */
class ApiKeyTest : public QObject
{
    Q_OBJECT

private slots:
    void aKeyNeverCrossesANetworkInClear()
    {
        const auto isWithheld = [](const char* address) {
            return ChatClient({.address = address}, "sk-secret")
                .notices()
                .join(' ')
                .contains("key was not sent");
        };
        for (const char* address :
             {"https://example.org/v1", "http://localhost:11434/v1", "http://LOCALHOST/v1",
              "http://127.0.0.1:1/v1", "http://127.8.0.1/v1", "http://[::1]:8080/v1"})
            QVERIFY2(mayCarryKey(address) && !isWithheld(address), address);
        for (const char* address : {"http://example.org/v1", "http://192.0.2.1/v1", "http://[2001:db8::1]/v1",
                                    "http://localhost.example.org/v1", "http://127.0.0.1.example.org/v1"})
            QVERIFY2(!mayCarryKey(address) && isWithheld(address), address);
    }

    void theEnvironmentsKeyBelongsToOneAddress()
    {
        const QString mine = "https://example.org/v1";
        qputenv(keyVariable, "sk-secret");
        qunsetenv(keyAddressVariable);
        QCOMPARE(environmentKeyFor(mine, AddressSource::CommandLine), "sk-secret");
        QCOMPARE(environmentKeyFor(mine, AddressSource::Study), "");

        qputenv(keyAddressVariable, "https://Example.org/v1/");
        for (const AddressSource source : {AddressSource::Study, AddressSource::CommandLine}) {
            QCOMPARE(environmentKeyFor(mine, source), "sk-secret");
            for (const char* other : {"https://example.net/v1", "https://example.org:8443/v1",
                                      "https://example.org/theirs/v1", "http://example.org/v1"})
                QCOMPARE(environmentKeyFor(other, source), "");
        }
        qputenv(keyAddressVariable, "no address");
        QCOMPARE(environmentKeyFor(mine, AddressSource::CommandLine), "");
    }
};

SECONDTURN_TEST(ApiKeyTest)

} // namespace secondturn

#include "tst_apikey.moc"
