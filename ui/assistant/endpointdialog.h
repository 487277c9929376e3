#pragma once

#include "storage/assistant/chatclient.h"

#include "models/common/backgroundjob.h"
#include "ui/widgets/dialogs.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace secondturn {

class Banner;

/** Edits one endpoint, and tries it out. */
class EndpointDialog : public FormDialog
{
public:
    EndpointDialog(QWidget* parent, const Endpoint& endpoint);

    /** Throws Error while the address is mistyped. */
    Endpoint endpoint() const;
    void accept() override;

private:
    void layOut();
    Dialect preset() const;
    /** With the parts that have a control as those controls say. */
    Dialect withChoices(Dialect dialect) const;
    /** Starts again from what is known of the provider, since another address or model may take other things.
     */
    void applyPreset();
    void showDialect(const Dialect& dialect);
    void showKeySource();
    /** Gives `use` a client, if the address is good and approved. */
    void withClient(const std::function<void(const std::shared_ptr<ChatClient>&)>& use);
    bool approve(const Endpoint& edited);

    void listModels();
    void test();

    Endpoint m_original;
    Dialect m_dialect; // as last preset or tested
    QComboBox* m_provider;
    QLineEdit* m_address;
    QLineEdit* m_key;
    QComboBox* m_model;
    QDoubleSpinBox* m_temperature;
    QSpinBox* m_maxTokens;
    QComboBox* m_tokenField;
    QCheckBox* m_addsRoom;
    QCheckBox* m_streams;
    QSpinBox* m_timeout;
    QPlainTextEdit* m_instructions;
    Banner* m_result;
    BackgroundJob m_job;
};

} // namespace secondturn
