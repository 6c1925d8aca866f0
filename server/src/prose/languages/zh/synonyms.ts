/** Words by meaning. A synonym is one more line under the key of its meaning. */
import type { Vocabulary } from '../vocabulary';

export const actions: Vocabulary['actions'] = {
  use: `
    使用
    用
    采用
    利用
    遵循
    遵守
    选用
    走
    改用
  `,
  run: `
    运行
    执行
    调用
    跑
  `,
  add: `
    添加
    增加
    加
    加上
    加入
    包含
    引入
    提供
    带
    带上
    传入
    设置
    设为
    新增
    指定
    附带
  `,
  write: `
    编写
    写
    创建
    新建
    定义
    声明
    实现
    书写
    撰写
  `,
  put: `
    放
    放置
    存放
    保存
    存储
    位于
    保持
    放入
    存
    写入
  `,
  edit: `
    修改
    编辑
    更改
    更新
    改
    更正
    改完
  `,
  remove: `
    删除
    移除
    去掉
    清理
  `,
  replace: '替换',
  read: `
    读取
    阅读
    获取
    读
    查看
  `,
  check: `
    检查
    审查
  `,
  validate: `
    校验
    验证
  `,
  commit: `
    提交
    版本控制
    版本库
  `,
  push: '推送',
  'force-push': `
    强制推送
    强推
  `,
  'skip-hooks': '跳过钩子',
  merge: '合并',
  install: '安装',
  build: `
    构建
    编译
    打包
  `,
  generate: `
    生成
    重新生成
  `,
  release: `
    发布
    发版
  `,
  deploy: '部署',
  start: '启动',
  test: `
    测试
    测试用例
  `,
  format: '格式化',
  indent: '缩进',
  log: `
    日志
    记录日志
    打印日志
  `,
  mock: `
    模拟
    打桩
  `,
  cache: '缓存',
  retry: '重试',
  throw: `
    抛出
    抛
  `,
  catch: '捕获',
  swallow: `
    忽略
    吞掉
  `,
  return: '返回',
  send: '发送',
  show: `
    显示
    展示
    输出
    打印
  `,
  '!show': '隐藏',
  enable: `
    启用
    开启
    打开
  `,
  '!enable': `
    禁用
    关闭
    停用
  `,
  mask: `
    脱敏
    掩码
    打码
  `,
  encrypt: '加密',
  '!encrypt': '明文',
  comment: '注释',
  document: '文档',
  explain: `
    解释
    说明
  `,
  summarize: '总结',
  reply: `
    回复
    回答
    交流
    沟通
    答复
  `,
  name: `
    命名
    名称
    名字
    名
  `,
  import: '导入',
  export: '导出',
  wrap: `
    包裹
    包装
  `,
  split: '拆分',
  expire: `
    超时
    过期
    有效期
    失效
  `,
  retain: '保留',
  migrate: '迁移',
  refactor: '重构',
  fix: '修复',
  manage: '管理',
  paginate: '分页',
  hardcode: `
    硬编码
    写死
  `,
  query: '查询',
  access: '访问',
  plan: '计划',
  '!mask': '完整',
  calculate: '计算',
  represent: '序列化',
};

export const things: Vocabulary['things'] = {
  dependency: `
    依赖
    依赖包
    依赖项
    第三方库
  `,
  manager: `
    包管理器
    包管理工具
    包管理
  `,
  lockfile: '锁文件',
  database: '数据库',
  function: `
    函数
    方法
  `,
  variable: '变量',
  constant: '常量',
  parameter: '参数',
  annotation: `
    类型注解
    类型提示
    类型标注
  `,
  'trailing-comma': `
    尾随逗号
    尾逗号
    末尾逗号
  `,
  semicolon: '分号',
  emoji: `
    表情符号
    表情
  `,
  error: `
    错误
    异常
  `,
  secret: `
    密钥
    凭证
  `,
  password: '密码',
  environment: '环境',
  pr: `
    合并请求
    拉取请求
  `,
  branch: '分支',
  main: `
    主分支
    主干
  `,
  message: `
    信息
    消息
  `,
  changelog: `
    更新日志
    变更日志
  `,
  user: '用户',
  component: '组件',
  endpoint: '接口',
  request: '请求',
  response: '响应',
  table: '表',
  field: '字段',
  key: '主键',
  date: `
    日期
    时间戳
  `,
  money: `
    金额
    价格
  `,
  temporary: '临时',
  coverage: `
    覆盖率
    测试覆盖率
  `,
  length: `
    长度
    大小
    宽度
  `,
  'line-length': `
    行宽
    行长
    行长度
    每行
    单行
  `,
  string: '字符串',
  phone: `
    手机号
    手机号码
    电话号码
  `,
  unit: '单元',
  integration: '集成',
  production: `
    生产
    线上
  `,
  development: '开发',
  staging: '预发',
  local: '本地',
  frontend: '前端',
  backend: `
    后端
    服务端
  `,
  public: `
    公共
    公开
  `,
  private: `
    私有
    内部
  `,
  legacy: `
    旧
    现有
    已有
  `,
  manual: `
    手动
    手工
  `,
  before: `
    之前
    前
  `,
  after: `
    之后
    后
  `,
  beside: `
    同一目录
    同级目录
    同目录
    旁边
  `,
  async: '异步',
  '!async': '同步',
  '!mock': '真实',
  'indent:tabs': '制表符',
  'indent:spaces': '空格',
  'quotes:single': '单引号',
  'quotes:double': '双引号',
  'letters:lower': '小写',
  'letters:upper': '大写',
  'case:camel': `
    小驼峰
    驼峰
    驼峰式
  `,
  'case:pascal': `
    大驼峰
    帕斯卡
  `,
  'case:snake': `
    下划线
    蛇形
  `,
  'case:kebab': `
    短横线
    中划线
    连字符
  `,
  'exports:named': `
    命名导出
    具名导出
  `,
  'exports:default': '默认导出',
  'imports:absolute': '绝对路径',
  'imports:relative': '相对路径',
  'components:function': `
    函数组件
    函数式组件
  `,
  'components:class': '类组件',
  'functions:arrow': '箭头函数',
  'speech:en': `
    英文
    英语
  `,
  'speech:zh': `
    中文
    简体中文
    汉语
  `,
  'speech:ja': `
    日文
    日语
  `,
  'speech:ru': '俄语',
  'merge:rebase': '变基',
  'id:serial': '自增',
  'zone:local': `
    北京时间
    本地时间
    本地时区
  `,
  'deletion:soft': `
    软删除
    逻辑删除
  `,
  'deletion:hard': `
    物理删除
    硬删除
  `,
  // Whole words, listed so that a character inside them is not read as "do not", "when" or "may".
  '': `
    区别
    类别
    级别
    识别
    分别
    特别
    别名
    不同
    存在
    现在
    定时
    实时
    时区
    时长
    运行时
    可能
    可用
    可选
    可见
    可靠
    主要
    摘要
    必要
    对象
    对应
    对外
    相应
    只读
    问题
    加载
    中间件
    上传
    下载
    上下文
    列表
    表单
    表达式
    内存
    脚本
    文本
    地址
    行为
    会话
    等待
    并发
    权限
    作用域
    用例
    通用
    引用
    前缀
    后缀
    如何
    签名
    域名
    外键
    外部
    重新
    学生
    提前
    后面
    热更新
    不管
    是否
    线程
    格式
    模式
    样式
    公式
    函数式
    变化
    语法
    算法
    做法
    无法
    合法
    非法
    全局
    自由
    路由
    理由
  `,
  code: `
    程式码
    源码
    源代码
  `,
  framework: '框架',
  tool: '工具',
  unclear: `
    不明确
    不清楚
    模糊
    有歧义
    不确定
  `,
  overdraw: '过度绘制',
  'vueApi:composition-api': '组合式',
  'vueApi:options-api': '选项式',
  period: '周期',
  version: '版本',
  queue: '队列',
  library: '库',
  config: '配置文件',
  pay: `
    支付
    付款
  `,
  state: '状态',
  http: '网络请求',
};

export const verbs: Vocabulary['verbs'] = `
  注册
  记录
  继承
  封装
  拼接
  复用
  维护
  转换
  暴露
  配置
  组织
`;
