format: 1
label: Apollo.io
summary: Your team's contacts, accounts, deals, sequences and tasks
icon: person-lines-fill
proof: documentation
proof_note: Its requests were compared with those of an open-source client. It has run only against a stand-in.
guide: |
  1. Open **Settings**, **Integrations**, then **API**, and create a key.
  2. Turn on **Set as master key**: Apollo gives users, deals, sequences and tasks to no other.
  3. Paste the key here.

  Apollo gives the first 50,000 records of a list and no more. A longer one is reported as incomplete.
settings:
  - {key: api_key, label: API key, input: secret, required: true}
url: https://api.apollo.io/api/v1
auth: {api_key: "{{ $config.api_key }}", header: x-api-key}
headers: {Cache-Control: no-cache}
rate: 3
define: |
  # Not by total_pages, which stops at the cap.
  def more: $count > 0 and (.pagination | . == null or
    (.page | tonumber) * (.per_page | tonumber) < (.total_entries | tonumber));
  def search($field): {page: ($page // 1), per_page: $size, sort_by_field: $field, sort_ascending: false};
errors:
  - when: $status == 403
    message: error
    remedy: This object needs a master key, and perhaps a paid plan. Use one, or leave the object out.
  - {when: $status == 422, message: error}
check: {path: /contact_stages}

shared:
  in_body: &in_body {method: POST, cap: 50000, paging: {type: page, start: 1, size: 100, more: (more)}}
  in_query: &in_query
    cap: 50000
    paging: {type: page, start: 1, param: page, size: 100, size_param: per_page, more: (more)}
  contacts: &contacts {<<: *in_body, path: /contacts/search, records: contacts}

defaults:
  key: [id]
objects:
  - name: contacts
    label: Contacts
    cursor: updated_at
    calls:
      # By creation, so that a contact that changes meanwhile does not move to a page already read.
      # With a `stop`, the cursor moves on even if the cap is hit, so later changes still arrive.
      - {<<: *contacts, on: whole, body: '{{ search("contact_created_at") }}', stop: "false"}
      # There is no filter on time.
      - <<: *contacts
        on: changes
        body: '{{ search("contact_updated_at") }}'
        stop: .updated_at != null and (.updated_at | seconds) < ($since | floor)
  - <<: *in_body
    name: accounts
    label: Accounts
    path: /accounts/search
    body: '{{ search("account_created_at") }}'
    records: accounts
  - <<: *in_query
    name: opportunities
    label: Deals
    path: /opportunities/search
    records: opportunities
    types: {amount: "decimal(28,8)"}
  - <<: *in_query
    name: sequences
    label: Sequences
    method: POST
    path: /emailer_campaigns/search
    records: emailer_campaigns
  - {<<: *in_query, name: emailer_messages, label: Emails, path: /emailer_messages/search, records: emailer_messages}
  - {<<: *in_query, name: tasks, label: Tasks, method: POST, path: /tasks/search, records: tasks}
  - {<<: *in_query, name: phone_calls, label: Phone calls, path: /phone_calls/search, records: phone_calls}
  - {<<: *in_query, name: users, label: Users, path: /users/search, records: users}
  - {name: email_accounts, label: Email accounts, path: /email_accounts, records: email_accounts}
  - {name: labels, label: Lists, path: /labels}
  - {name: custom_fields, label: Custom fields, path: /typed_custom_fields, records: typed_custom_fields}
  - {name: contact_stages, label: Contact stages, path: /contact_stages, records: contact_stages}
  - {name: account_stages, label: Account stages, path: /account_stages, records: account_stages}
  - {name: opportunity_stages, label: Deal stages, path: /opportunity_stages, records: opportunity_stages}
