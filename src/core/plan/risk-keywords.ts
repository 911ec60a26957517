import type { RiskArea } from './plan.js';
import { keywords } from './keywords.js';

interface AreaKeywords {
  area: RiskArea;
  words: ReadonlySet<string>;
  /** Words with a harmless sense too, which a word of `unless` in the same file gives away. */
  ambiguous?: { words: ReadonlySet<string>; unless: ReadonlySet<string> };
  /** What words cannot tell. Every repeat is bounded, so that time stays linear. */
  shapes?: [detail: string, RegExp][];
}

export const RISK_KEYWORDS: AreaKeywords[] = [
  {
    area: 'authentication',
    words: keywords(`
      auth authn authenticate authenticated authenticates authentication authenticator
      unauthenticated oauth oauth2 oidc openid saml sso ldap kerberos jwt jwks jsonwebtoken bearer
      login logout signin signout signup sign_in sign_out sign_up logged_in signed_in current_user
      password passwords passwd passphrase passkey webauthn mfa otp totp two_factor csrf xsrf
      cookie cookies same_site samesite httponly session_id access_token refresh_token id_token
      access_tokens refresh_tokens api_tokens api_token reset_token session_token verify_token`),
    ambiguous: {
      words: keywords('token session sessions'),
      unless: keywords(`
        lex lexer lexeme tokenize tokenizer tokenise ast grammar syntax token_kind token_stream
        next_token peek punctuation cancellation cancel_token max_tokens input_tokens output_tokens
        prompt_tokens total_tokens token_count num_tokens vocab logits design_tokens theme
        page_token llm trie contextvars tmux pytest nox`),
    },
  },
  {
    area: 'sql',
    words: keywords(`
      sql sqlite sqlite3 mysql psycopg psycopg2 jdbc jpa hibernate sqlalchemy sequelize typeorm
      prisma knex drizzle gorm sqlx diesel mongoose active_record entity_manager db_context
      db_query db_exec db_execute db_session cursor_execute pool_query create_query
      query_row prepared_statement prepare_statement objects_filter objects_get objects_raw
      find_one find_many find_by update_one update_many delete_one delete_many insert_one
      insert_many bulk_write create_table drop_table add_column remove_column join_column`),
    shapes: [
      ['holds SQL', /\bSELECT\s.{0,200}\bFROM\b|\b(WHERE|JOIN|(ORDER|GROUP) BY)\s+[\w("`]/],
      [
        'holds SQL',
        /["'`]\s?select\s[\w*.,() ]{1,100}\sfrom\s\w{1,60}(["'`;]|\s(where|join|order|limit)\b)|\b(insert into|delete from|(alter|truncate) table)\s|\bupdate\s\w{1,60}\sset\s/i,
      ],
      ['queries a model', /\b(?!Array|Object)[A-Z][a-z]\w{0,60}\.(find(All)?|aggregate|destroy)\(/],
      ['builds a query', /\.where\(|@Query\b|\$(match|lookup|group|where)\b["']?:/],
    ],
  },
  {
    area: 'cryptography',
    words: keywords(`
      crypto cryptography crypt encrypt encrypted encryption decrypt decrypted decryption cipher
      ciphers hmac bcrypt scrypt argon2 pbkdf2 md5 sha1 sha256 sha512 hashlib aes rsa ecdsa
      ed25519 x509 tls ssl openssl certificate certificates kms nonce salt signer signing
      message_digest secure_random random_bytes urandom constant_time timing_safe compare_digest
      secure_compare verify_signature public_key skip_verify reject_unauthorized`),
    shapes: [['turns verification off', /\bverify\s?=\s?False\b/]],
  },
  {
    area: 'permissions',
    words: keywords(`
      permission permissions authz authorize authorized authorization authorise authorisation
      unauthorized rbac acl iam privilege privileged privileges is_admin superadmin superuser has_role
      user_role user_roles require_role allowed_roles assume_role role_arn role_binding
      access_control cors allowed_hosts allowed_origins trusted_proxies trusted_hosts trust_proxy
      security_group security_context security_policy cidr_blocks chmod chown setuid sudo`),
    shapes: [
      [
        'changes a cloud access policy',
        /\b(not_)?actions\s{1,20}= \[|"(Action|Principal)":|"[a-z][a-z\d-]{1,30}:(\*|[A-Z][a-z]{1,20}[A-Z*]\w{0,60})"/,
      ],
      ['checks a role', /\.roles?\s?([!=]=|\.(includes|contains|some)\b)/],
    ],
  },
  {
    area: 'secrets',
    words: keywords(`
      secret secrets credential credentials api_key api_keys apikey private_key access_key
      keystore keychain keyring vault dotenv`),
  },
  {
    area: 'outbound',
    words: keywords(`
      axios httpx aiohttp urlopen urllib3 reqwest faraday guzzle curl wget smtp smtplib nodemailer
      webhook webhooks requests_get requests_post requests_put requests_patch requests_request
      http_get http_post https_get https_request http_client rest_template web_client net_dial
      client_do send_mail send_email send_beacon posthog mixpanel`),
    shapes: [['calls "fetch"', /(?<![\w.])fetch\(|\bwindow\.fetch\(/]],
  },
  {
    area: 'prompts',
    words: keywords(`
      system_prompt user_prompt prompt_template system_message human_message system_instruction
      chat_completions chat_completion messages_create generate_content`),
    ambiguous: {
      words: keywords('prompt prompts'),
      unless: keywords(`
        readline inquirer click stdin tty terminal shell window_prompt ps1 confirm questionary`),
    },
    shapes: [
      ['instructs a model', /\bYou are (an?|the) \w/],
      ['instructs a model', /\brole["']?\s?[:=]\s?["'](system|assistant)["']/],
    ],
  },
];
