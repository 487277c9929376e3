#include "ui/models/endpointdialog.h"

#include "ui/models/access.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/scroller.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace secondturn {

EndpointDialog::EndpointDialog(QWidget* parent, const Endpoint& endpoint)
    : FormDialog(parent, Tr::tr("Endpoint"), Tr::tr("Save"))
    , m_original(endpoint)
    , m_address(new QLineEdit(endpoint.address))
    , m_key(new QLineEdit)
    , m_model(new QComboBox)
    , m_temperature(new QDoubleSpinBox)
    , m_maxTokens(makeSpinBox(Tr::tr("Longest answer"), 1, 1'000'000, endpoint.maxTokens))
    , m_tokenField(makeTermBox<TokenLimitField>("tokenField"))
    , m_timeout(makeSpinBox(Tr::tr("Seconds of silence, at most"), 1, 3600, endpoint.timeoutSeconds))
    , m_instructions(new QPlainTextEdit(endpoint.instructions))
    , m_result(new Banner("result"))
{
    m_address->setObjectName("address");
    m_address->setPlaceholderText("http://localhost:11434/v1");
    m_key->setObjectName("key");
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(hasSavedKey(endpoint.address) ? Tr::tr("Saved in the system's keychain")
                              : qEnvironmentVariableIsEmpty(keyVariable)
                                  ? Tr::tr("None. One typed here goes to the system's keychain")
                                  : Tr::tr("Taken from %1").arg(keyVariable));
    m_model->setObjectName("model");
    m_model->setAccessibleName(Tr::tr("Model"));
    m_model->setEditable(true);
    m_model->setEditText(endpoint.model);
    m_temperature->setRange(0, 2);
    m_temperature->setSingleStep(0.1);
    m_temperature->setValue(endpoint.temperature);
    m_tokenField->setAccessibleName(Tr::tr("The limit's name"));
    m_tokenField->setCurrentIndex(static_cast<int>(endpoint.tokenLimitField));
    m_instructions->setPlaceholderText(
        Tr::tr("Optional. It comes before every dialogue that this endpoint continues."));
    m_instructions->setTabChangesFocus(true);
    m_instructions->setFixedHeight(4 * fontMetrics().height());
    QPushButton* list = makeButton(Tr::tr("List Models"), "listModels");
    QPushButton* tryOut = makeButton(Tr::tr("Test the Connection"), "testConnection");

    QFormLayout* form = makeFormLayout();
    m_temperature->setAccessibleName(Tr::tr("Temperature"));
    form->addRow(Tr::tr("Address"), m_address);
    form->addRow(Tr::tr("API key"), m_key);
    form->addRow(Tr::tr("Model"), row({{m_model, 1}, list}));
    form->addRow(Tr::tr("Temperature"), row({m_temperature, Stretch()}));
    form->addRow(
        Tr::tr("Longest answer"),
        row({m_maxTokens, makeLabel(Tr::tr("tokens, sent as"), TextRole::Muted), m_tokenField, Stretch()}));
    form->addRow(Tr::tr("Timeout"),
                 row({m_timeout, makeLabel(Tr::tr("seconds of silence"), TextRole::Muted), Stretch()}));
    form->addRow(Tr::tr("System prompt"), m_instructions);
    setContent(column({form, row({tryOut, Stretch()}), m_result, Stretch()}, 12));
    m_address->setFocus();
    setSizeInLines(44, 33);
    connect(list, &QPushButton::clicked, this, &EndpointDialog::listModels);
    connect(tryOut, &QPushButton::clicked, this, &EndpointDialog::test);
}

Endpoint EndpointDialog::endpoint() const
{
    return {m_original.id,
            checkedAddress(m_address->text()),
            m_model->currentText().trimmed(),
            m_temperature->value(),
            m_maxTokens->value(),
            static_cast<TokenLimitField>(m_tokenField->currentIndex()),
            m_timeout->value(),
            m_instructions->toPlainText().trimmed()};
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
        const Endpoint edited = endpoint();
        if (!approve(edited))
            return;
        m_result->say(Tr::tr("Asking the server…"), Tone::Neutral);
        const auto withIt = [edited, use](const QString& key) {
            use(std::make_shared<ChatClient>(edited, key));
        };
        m_key->text().isEmpty() ? withKey(edited.address, this, withIt) : withIt(m_key->text());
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
                m_model->clear();
                m_model->addItems(models);
                m_model->setEditText(typed.isEmpty() ? models.value(0) : typed);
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
            [client](const JobControl& control) {
                client->test(control);
                return true;
            },
            [this](bool) { m_result->say(Tr::tr("It works: the model answered."), Tone::Good); },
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
