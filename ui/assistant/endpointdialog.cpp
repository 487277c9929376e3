#include "ui/assistant/endpointdialog.h"

#include "storage/assistant/access.h"
#include "storage/assistant/apikey.h"
#include "storage/assistant/providers.h"
#include "ui/assistant/approval.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/scroller.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace secondturn {

EndpointDialog::EndpointDialog(QWidget* parent, const Endpoint& endpoint)
    : FormDialog(parent, Tr::tr("Endpoint"), Tr::tr("Save"))
    , m_original(endpoint)
    , m_provider(new QComboBox)
    , m_address(new QLineEdit(endpoint.address))
    , m_key(new QLineEdit)
    , m_model(new QComboBox)
    , m_temperature(new QDoubleSpinBox)
    , m_maxTokens(makeSpinBox(Tr::tr("Longest answer"), 1, 1'000'000, endpoint.maxTokens))
    , m_tokenField(makeTermBox<TokenLimitField>("tokenField"))
    , m_addsRoom(new QCheckBox(Tr::tr("Raise the limit if the model reasons")))
    , m_streams(new QCheckBox(Tr::tr("Stream answers as they are written")))
    , m_timeout(makeSpinBox(Tr::tr("Seconds of silence, at most"), 1, 3600, endpoint.timeoutSeconds))
    , m_instructions(new QPlainTextEdit(endpoint.instructions))
    , m_result(new Banner("result"))
{
    m_provider->setObjectName("provider");
    m_provider->addItem(Tr::tr("Another server"));
    for (const Provider& provider : providers()) {
        if (!provider.address.isEmpty())
            m_provider->addItem(provider.name, provider.address);
    }
    m_provider->setCurrentIndex(std::max(0, m_provider->findData(endpoint.address)));
    m_address->setObjectName("address");
    m_address->setPlaceholderText("http://localhost:11434/v1");
    m_key->setObjectName("key");
    m_key->setEchoMode(QLineEdit::Password);
    m_model->setObjectName("model");
    m_model->setAccessibleName(Tr::tr("Model"));
    m_model->setEditable(true);
    m_model->setEditText(endpoint.model);
    m_temperature->setRange(0, 2);
    m_temperature->setSingleStep(0.1);
    m_temperature->setValue(endpoint.temperature);
    m_tokenField->setAccessibleName(Tr::tr("The limit's name"));
    m_addsRoom->setChecked(endpoint.addsReasoningRoom);
    m_streams->setObjectName("streams");
    m_instructions->setPlaceholderText(
        Tr::tr("Optional. This text is sent before every dialogue that this endpoint continues."));
    m_instructions->setTabChangesFocus(true);
    m_instructions->setFixedHeight(4 * fontMetrics().height());
    layOut();
    showKeySource();
    showDialect(endpoint.dialect);
    m_result->say(describeChanges(withChoices(preset()), endpoint.dialect).join(' '), Tone::Neutral);

    connect(m_provider, &QComboBox::activated, this, [this] {
        if (!m_address->text().isEmpty()) // a key that has been typed is that address's
            m_key->clear();
        m_address->setText(m_provider->currentData().toString());
    });
    connect(m_address, &QLineEdit::textChanged, this, [this](const QString& address) {
        m_provider->setCurrentIndex(std::max(0, m_provider->findData(address)));
        showKeySource();
        applyPreset();
    });
    // A server may have refused only that value.
    connect(m_temperature, &QDoubleSpinBox::valueChanged, this,
            [this] { m_dialect.sendsTemperature = true; });
    connect(m_model, &QComboBox::editTextChanged, this, &EndpointDialog::applyPreset);
}

void EndpointDialog::layOut()
{
    QPushButton* list = makeButton(Tr::tr("List Models"), "listModels");
    QPushButton* tryOut = makeButton(Tr::tr("Test the Connection"), "testConnection");

    QFormLayout* form = makeFormLayout();
    m_temperature->setAccessibleName(Tr::tr("Temperature"));
    form->addRow(Tr::tr("Provider"), m_provider);
    form->addRow(Tr::tr("Address"), m_address);
    form->addRow(Tr::tr("API key"), m_key);
    form->addRow(Tr::tr("Model"), row({{m_model, 1}, list}));
    form->addRow(Tr::tr("Temperature"), row({m_temperature, Stretch()}));
    form->addRow(
        Tr::tr("Longest answer"),
        row({m_maxTokens, makeLabel(Tr::tr("tokens, sent as"), TextRole::Muted), m_tokenField, Stretch()}));
    form->addRow(QString(), column({wrappingSwitch(m_addsRoom), wrappingSwitch(m_streams)}, 6));
    form->addRow(Tr::tr("Timeout"),
                 row({m_timeout, makeLabel(Tr::tr("seconds of silence"), TextRole::Muted), Stretch()}));
    form->addRow(Tr::tr("System prompt"), m_instructions);
    setContent(column({form, row({tryOut, Stretch()}), m_result, Stretch()}, 12));
    m_address->setFocus();
    setSizeInLines(44, 39);
    connect(list, &QPushButton::clicked, this, &EndpointDialog::listModels);
    connect(tryOut, &QPushButton::clicked, this, &EndpointDialog::test);
}

Dialect EndpointDialog::withChoices(Dialect dialect) const
{
    dialect.tokenLimitField = static_cast<TokenLimitField>(m_tokenField->currentIndex());
    dialect.streams = m_streams->isChecked();
    if (!m_addsRoom->isChecked())
        dialect.reasoningRoom = 0;
    return dialect;
}

Dialect EndpointDialog::preset() const
{
    return presetDialect(m_address->text().trimmed(), m_model->currentText().trimmed());
}

void EndpointDialog::applyPreset()
{
    m_job.abandon(); // its result would be about the old server or model
    m_result->say({}, Tone::Neutral);
    Dialect dialect = preset();
    dialect.streams = m_streams->isChecked();
    showDialect(dialect);
}

void EndpointDialog::showDialect(const Dialect& dialect)
{
    m_dialect = dialect;
    m_tokenField->setCurrentIndex(static_cast<int>(dialect.tokenLimitField));
    m_streams->setChecked(dialect.streams);
}

void EndpointDialog::showKeySource()
{
    const QString address = m_address->text().trimmed();
    m_key->setPlaceholderText(hasSavedKey(address) ? Tr::tr("Saved in the system's keychain")
                              : environmentKeyFor(address, AddressSource::Study).isEmpty()
                                  ? Tr::tr("None. A key typed here goes to the system's keychain")
                                  : Tr::tr("Taken from %1").arg(keyVariable));
}

Endpoint EndpointDialog::endpoint() const
{
    return {m_original.id,
            checkedAddress(m_address->text()),
            m_model->currentText().trimmed(),
            m_temperature->value(),
            m_maxTokens->value(),
            m_timeout->value(),
            m_instructions->toPlainText().trimmed(),
            m_addsRoom->isChecked(),
            withChoices(m_dialect)};
}

/** To enter an address is to approve it. One that came with the study needs asking about. */
bool EndpointDialog::approve(const Endpoint& edited)
{
    if (m_original.address.isEmpty() ||
        (m_address->isModified() && QUrl(edited.address).host() != QUrl(m_original.address).host()))
        setApproved(edited.address, true);
    return askToApprove(this, {edited});
}

void EndpointDialog::withClient(const std::function<void(const std::shared_ptr<ChatClient>&)>& use)
{
    try {
        Endpoint edited = endpoint();
        edited.dialect = withChoices(preset()); // what was refused before is tried again
        if (!approve(edited))
            return;
        m_result->say(Tr::tr("Asking the server…"), Tone::Neutral);
        const auto withIt = [edited, use](const QString& key) {
            use(std::make_shared<ChatClient>(edited, key));
        };
        const auto failed = [this](const ChatError& error) { m_result->say(messageOf(error), Tone::Bad); };
        m_key->text().isEmpty() ? withKey(edited.address, this, withIt, failed) : withIt(m_key->text());
    } catch (const Error& error) {
        m_result->say(messageOf(error), Tone::Bad);
    }
}

void EndpointDialog::listModels()
{
    withClient([this](const std::shared_ptr<ChatClient>& client) {
        m_job.start(
            [client](const JobControl& control) { return client->models(control); },
            [this](const QStringList& models) {
                const QString typed = m_model->currentText();
                QSignalBlocker quiet(m_model); // a longer list is no change of model
                m_model->clear();
                m_model->addItems(models);
                m_model->setEditText(typed.isEmpty() ? models.value(0) : typed);
                quiet.unblock();
                if (typed.isEmpty())
                    m_dialect = preset();
                m_result->say(
                    Tr::tr("The server lists %n model(s).", nullptr, static_cast<int>(models.size())),
                    models.isEmpty() ? Tone::Warning : Tone::Good);
            },
            [this](const std::exception_ptr& failure) { m_result->say(messageOf(failure), Tone::Bad); });
    });
}

void EndpointDialog::test()
{
    withClient([this](const std::shared_ptr<ChatClient>& client) {
        m_job.start(
            [client](const JobControl& control) { return client->test(control); },
            [this, client](const Dialect& found) {
                showDialect(found);
                m_result->say(
                    (QStringList{Tr::tr("It works: the model answered.")} + client->notices()).join(' '),
                    Tone::Good);
                fit();
            },
            [this](const std::exception_ptr& failure) { m_result->say(messageOf(failure), Tone::Bad); });
    });
}

void EndpointDialog::accept()
{
    try {
        const Endpoint edited = endpoint();
        if (edited.model.isEmpty())
            throw Error(Tr::tr("Choose a model. List Models shows what the server has."));
        approve(edited); // it can be saved without, and then sends nothing
        if (m_key->text().isEmpty())
            return FormDialog::accept();
        saveKey(edited.address, m_key->text().trimmed(), this, [this](const QString& problem) {
            problem.isEmpty() ? FormDialog::accept() : m_result->say(problem, Tone::Bad);
        });
    } catch (const Error& error) {
        m_result->say(messageOf(error), Tone::Bad);
    }
}

} // namespace secondturn
